package mode13.emulator.crosscheck;

/** Why a mismatch is counted and not reported. */
public enum Excuse {
    /** Intel's manual leaves the flag or the result undefined. */
    UNDEFINED,
    /** The engines keep different numbers of bits in the x87. */
    PRECISION,
    /** The second engine is known to be wrong there. */
    KNOWN_FAULT
}
