package mode13.emulator.timer;

import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;

/** One of the three counters of the {@link Pit}. It is read and written a byte at a time, and counts in binary. */
final class Counter implements Stateful {
    static final int FULL_COUNT = 0x10000;

    private static final int LOW_BYTE = 1;
    private static final int HIGH_BYTE = 2;
    private static final int BOTH_BYTES = 3;
    private static final int NONE = -1;

    private Wave wave;
    private int control;
    private boolean awaitsCount;
    private int writtenLow = NONE;
    private int latched = NONE;
    private int latchedStatus = NONE;
    private boolean readsHigh;

    Counter(int mode, int count) {
        control = BOTH_BYTES << 4 | mode << 1;
        wave = new Wave(mode, count, count, count);
    }

    Wave wave() {
        return wave;
    }

    /** The output, which rests from a control word until the count arrives. */
    Wave output() {
        return !awaitsCount ? wave : mode() == 0 ? Wave.LOW : Wave.HIGH;
    }

    private int access() {
        return control >> 4;
    }

    private int mode() {
        int mode = control >> 1 & 7;
        return mode > 5 ? mode - 4 : mode;
    }

    void program(int word) {
        control = word & 0x3F;
        awaitsCount = true;
        writtenLow = NONE;
        latched = NONE;
        readsHigh = false;
    }

    void latch(long tick) {
        if (latched == NONE) {
            latched = wave.valueAt(tick);
        }
    }

    void latchStatus(long tick) {
        latchedStatus = (output().isHighAt(tick) ? 0x80 : 0) | (awaitsCount ? 0x40 : 0) | control;
    }

    int read(long tick) {
        if (latchedStatus != NONE) {
            int status = latchedStatus;
            latchedStatus = NONE;
            return status;
        }
        latch(tick);
        int value = readsHigh || access() == HIGH_BYTE ? latched >> 8 : latched & 0xFF;
        readsHigh = access() == BOTH_BYTES && !readsHigh;
        if (!readsHigh) {
            latched = NONE;
        }
        return value;
    }

    /** Says whether this byte completed a count. */
    boolean write(int value, long tick) {
        if (access() == BOTH_BYTES && writtenLow == NONE) {
            writtenLow = value;
            return false;
        }
        int word = access() == LOW_BYTE ? value : value << 8 | Math.max(0, writtenLow);
        int count = word == 0 ? FULL_COUNT : word;
        // A running wave finishes its period before it takes the new count.
        wave = wave.repeats() && !awaitsCount
                ? new Wave(mode(), wave.endAfter(tick), wave.countAt(tick), count)
                : new Wave(mode(), tick + count, count, count);
        writtenLow = NONE;
        awaitsCount = false;
        return true;
    }

    void restart(long tick) {
        wave = new Wave(wave.mode(), tick + wave.reload(), wave.reload(), wave.reload());
    }

    @Override
    public void transfer(State state) {
        wave = new Wave(
                state.value(wave.mode()),
                state.value(wave.end()),
                state.value(wave.count()),
                state.value(wave.reload()));
        control = state.value(control);
        awaitsCount = state.value(awaitsCount);
        writtenLow = state.value(writtenLow);
        latched = state.value(latched);
        latchedStatus = state.value(latchedStatus);
        readsHigh = state.value(readsHigh);
    }
}
