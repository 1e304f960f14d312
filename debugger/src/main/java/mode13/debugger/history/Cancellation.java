package mode13.debugger.history;

/** A request, from any thread, to give up what the machine is doing. It stands until it is cleared. */
public final class Cancellation {
    /** Unwinds the work that was cancelled. */
    public static final class Cancelled extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Cancelled() {
            super("cancelled");
        }
    }

    private volatile boolean requested;

    public void request() {
        requested = true;
    }

    public void clear() {
        requested = false;
    }

    void check() {
        if (requested) {
            throw new Cancelled();
        }
    }
}
