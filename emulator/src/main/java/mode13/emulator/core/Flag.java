package mode13.emulator.core;

/** The named bits of FLAGS. */
public enum Flag {
    CF(0),
    PF(2),
    AF(4),
    ZF(6),
    SF(7),
    TF(8),
    IF(9),
    DF(10),
    OF(11);

    /** TF, IF, IOPL, NT, AC and ID: what a program can set besides the arithmetic flags and DF. */
    public static final int SYSTEM = 0x247300;

    /** Bit 1 of FLAGS always reads as 1. */
    public static final int FIXED = 2;

    public final int bit;
    public final int mask;

    Flag(int bit) {
        this.bit = bit;
        this.mask = 1 << bit;
    }

    public boolean isSetIn(int flags) {
        return (flags & mask) != 0;
    }
}
