package mode13.emulator;

import mode13.emulator.core.Activity;
import mode13.emulator.core.Cpu;

/**
 * Learns that a polling loop does not care which of two values its port gives. A wait for the vertical retrace sees
 * bit 0 of 3DAh change 800 times a frame, and would otherwise have to be followed through each change.
 *
 * <p>The proof is by cases: each value has been seen to follow each, always in a pass of the same length, and always
 * leaving the one state that belongs to that value.
 */
final class Alternation {
    private static final int ALL_FOUR_ORDERS = 0b1111;

    private final Cpu[] states = {new Cpu(), new Cpu()};
    private final int[] values = new int[2];
    private int known;
    private int last;
    private int orders;
    private int passLength;
    private long until;

    void clear() {
        known = 0;
        orders = 0;
    }

    /** Takes the next of an unbroken series of passes. */
    void add(Activity pass, Cpu after, int length) {
        int index = known > 0 && pass.portValue() != values[0] ? 1 : 0;
        boolean fits = index >= known || pass.portValue() == values[index] && after.sameAs(states[index]);
        if (!fits || length != passLength || pass.alternatesUntil() != until) {
            clear();
            index = 0;
        }
        if (known > 0) {
            orders |= 1 << (2 * last + index);
        }
        if (index == known) {
            values[index] = pass.portValue();
            states[index].copyFrom(after);
            known++;
        }
        last = index;
        passLength = length;
        until = pass.alternatesUntil();
    }

    boolean isClosed() {
        return orders == ALL_FOUR_ORDERS;
    }
}
