package mode13.debugger.session;

/** Ties emulated time to the wall clock. */
final class Pace {
    private static final double NANOS = 1e9;
    /** A host that falls further behind than this does not race to catch up. */
    private static final long LONGEST_LAG = 100_000_000;

    private final double instructionsPerNano;
    private long startNanos = System.nanoTime();
    private long startTime;

    /** Takes the emulated time now, and how many instructions a second of the wall clock should have. */
    Pace(long time, double perSecond) {
        startTime = time;
        instructionsPerNano = perSecond / NANOS;
    }

    /** How many instructions take that long, and at least one. */
    long instructionsIn(long nanos) {
        return Math.max(1, (long) (nanos * instructionsPerNano));
    }

    /** How long to wait before running on from an emulated time. */
    long nanosUntil(long time) {
        long now = System.nanoTime();
        long wait = startNanos + (long) ((time - startTime) / instructionsPerNano) - now;
        if (wait < -LONGEST_LAG) {
            startNanos = now;
            startTime = time;
        }
        return Math.max(0, wait);
    }
}
