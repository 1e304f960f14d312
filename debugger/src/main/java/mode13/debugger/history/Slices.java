package mode13.debugger.history;

/** Sizes the pieces that a run is cut into, so that each takes a few milliseconds however slow its instructions are. */
public final class Slices {
    private static final long SHORTEST = 1 << 10;
    /** Even interpreted, this many take well under 100 ms. */
    private static final long LONGEST = 1 << 20;

    private static final long AIM_NANOS = 4_000_000;

    private long length = SHORTEST;

    /** How many instructions the next may have. */
    public long length() {
        return length;
    }

    public void ran(long instructions, long nanos) {
        if (nanos > 2 * AIM_NANOS) {
            length = Math.max(SHORTEST, instructions * AIM_NANOS / nanos);
        } else if (instructions >= length && nanos < AIM_NANOS) {
            length = Math.min(LONGEST, 2 * length);
        }
    }
}
