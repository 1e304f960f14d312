package mode13.debugger.io;

/** Text that waits to be shown. A program can print without end, so the oldest is dropped. */
public final class LatestText {
    private static final int KEPT = 1 << 16;

    private final StringBuilder text = new StringBuilder();

    public void add(String more) {
        text.append(more);
        if (text.length() > 2 * KEPT) {
            text.delete(0, text.length() - KEPT);
        }
    }

    /** Returns what is waiting, and forgets it. */
    public String take() {
        String taken = text.toString();
        text.setLength(0);
        return taken;
    }
}
