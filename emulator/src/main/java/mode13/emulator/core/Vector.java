package mode13.emulator.core;

/** The interrupts that the processor raises by itself. */
public final class Vector {
    public static final int DIVIDE_ERROR = 0;
    public static final int SINGLE_STEP = 1;
    public static final int BREAKPOINT = 3;
    public static final int OVERFLOW = 4;
    public static final int BOUND_RANGE = 5;
    public static final int INVALID_OPCODE = 6;
    public static final int GENERAL_PROTECTION = 13;

    private Vector() {}
}
