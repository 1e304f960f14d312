package mode13.emulator.core;

/** The cells that hold the processor's integer state. Only engines need these; all other code uses {@link Reg}. */
public enum Slot {
    EAX,
    ECX,
    EDX,
    EBX,
    ESP,
    EBP,
    ESI,
    EDI,
    // A segment is kept as its base address.
    ES,
    CS,
    SS,
    DS,
    FS,
    GS,
    IP,
    /** CF, as 0 or 1. */
    CARRY,
    /** ZF is set when this is zero. */
    ZERO,
    /** The last result, which gives SF and PF. */
    RESULT,
    /** The carries into each bit of the last addition or subtraction, which give AF and OF. */
    CARRIES,
    /** The sign bit of the last result's width. */
    SIGN,
    /** DF, as the step of a string instruction: 1 or -1. */
    DIRECTION,
    /** The other bits of EFLAGS, in their places. */
    SYSTEM_FLAGS,
    /** The time, in its low 32 bits, at which STI or a load of SS holds interrupts off. */
    SHADOW,
    /** 1 between two iterations of a REP. */
    REPEATING,
    /** The linear address of the REP that an interrupt split, or 0. */
    SPLIT_REP,
    HALTED,
    /** 1 while the interrupt controller asks for an interrupt. */
    INTR,
    /** The bits of an {@link X87Stack}. */
    X87_STACK,
    X87_CONTROL,
    /** The x87's status word without TOP. */
    X87_STATUS;

    public static final int COUNT = values().length;
}
