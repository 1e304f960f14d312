package mode13.emulator.core;

/** The bits of {@link Memory#marks}: what is special about one address. */
public final class Mark {
    /** An engine has translated this byte and must hear when it changes. */
    public static final int CODE = 1;

    public static final int WATCH_WRITE = 2;
    public static final int WATCH_READ = 4;
    public static final int READ_ONLY = 8;
    /** A {@link MemoryDevice} answers here. */
    public static final int DEVICE = 16;

    public static final int BREAK = 32;
    /** The firmware, not the engine, runs the instruction here. */
    public static final int SERVICE = 64;
    /** A loop that has been seen to idle starts here. */
    public static final int IDLE = 128;

    /** An engine returns to the machine before an instruction with any of these. */
    public static final int STOP = BREAK | SERVICE | IDLE;

    private Mark() {}
}
