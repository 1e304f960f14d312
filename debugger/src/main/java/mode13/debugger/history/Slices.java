package mode13.debugger.history;

import mode13.emulator.Machine;

/** Sizes the pieces that a run is cut into, so that each takes a few milliseconds however slow its instructions are. */
public final class Slices {
    private static final long SHORTEST = 1 << 10;
    private static final long AIM_NANOS = 4_000_000;

    private final long longest;
    private long length = SHORTEST;

    public Slices(Machine machine) {
        longest = machine.longestSlice();
    }

    /** How many instructions the next may have. */
    public long length() {
        return length;
    }

    public void ran(long instructions, long nanos) {
        if (nanos > 2 * AIM_NANOS) {
            length = Math.max(SHORTEST, instructions * AIM_NANOS / nanos);
        } else if (instructions >= length && nanos < AIM_NANOS) {
            length = Math.min(longest, 2 * length);
        }
    }
}
