package mode13.debugger.io;

/** Keeps something that is asked for often, such as a progress report, to once in so much wall-clock time. */
public final class Throttle {
    private final long nanos;
    private long next;

    /** The first wait starts now. */
    public Throttle(long millis) {
        nanos = millis * 1_000_000;
        restart();
    }

    /** Whether the wait is over. If so, the next one starts. */
    public boolean pass() {
        boolean over = System.nanoTime() - next >= 0;
        if (over) {
            restart();
        }
        return over;
    }

    public void restart() {
        next = System.nanoTime() + nanos;
    }
}
