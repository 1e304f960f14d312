package mode13.dos.bios;

import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;
import mode13.emulator.mouse.Mouse;

/** One coordinate of the mouse driver. The picture's extent is spread over the range that the program has set. */
final class MouseAxis implements Stateful {
    private final int mickeysAcross;
    private int least;
    private int most;
    private int position;
    private int seen = Mouse.EXTENT / 2;
    private int mickeysRead;

    MouseAxis(int mickeysAcross) {
        this.mickeysAcross = mickeysAcross;
        mickeysRead = mickeys();
    }

    void reset(int size) {
        limit(0, size - 1);
        moveTo(size / 2);
        mickeysRead = mickeys();
    }

    void limit(int one, int other) {
        least = Math.min(one, other);
        most = Math.max(one, other);
        moveTo(position);
    }

    void moveTo(int place) {
        position = Math.max(least, Math.min(place, most));
    }

    /** Takes the pointer's place, and says whether it has moved. */
    boolean follow(int share) {
        boolean moved = share != seen;
        if (moved) {
            seen = share;
            position = least + (int) ((most - least + 1L) * share / Mouse.EXTENT);
        }
        return moved;
    }

    int position() {
        return position;
    }

    int mickeys() {
        return seen * mickeysAcross / Mouse.EXTENT;
    }

    /** The movement since this was last called. */
    int takeMickeys() {
        int moved = mickeys() - mickeysRead;
        mickeysRead = mickeys();
        return moved;
    }

    @Override
    public void transfer(State state) {
        least = state.value(least);
        most = state.value(most);
        position = state.value(position);
        seen = state.value(seen);
        mickeysRead = state.value(mickeysRead);
    }
}
