package mode13.emulator.jvm.lower;

import com.github.icedland.iced.x86.ConditionCode;
import mode13.emulator.core.Cpu;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Slot;
import mode13.emulator.jvm.ir.Expr;

/**
 * Reads and writes the arithmetic flags. They are kept half worked out, as the {@link Slot}s from CARRY to SIGN: an
 * instruction mostly just names values that it has anyway, and the compiler drops those that nothing reads.
 */
final class Flags {
    static final Expr CARRY = Expr.of(Slot.CARRY);
    static final Expr SYSTEM = Expr.of(Slot.SYSTEM_FLAGS);
    static final Expr ADJUST = Expr.of(Slot.CARRIES).bit(Flag.AF.bit);

    private static final Expr RESULT = Expr.of(Slot.RESULT);
    private static final Expr CARRIES = Expr.of(Slot.CARRIES);
    private static final Expr SIGN = Expr.of(Slot.SIGN);
    private static final Expr ZERO = Expr.of(Slot.ZERO).isZero();
    private static final Expr NEGATIVE = RESULT.and(SIGN).nonZero();
    private static final Expr PARITY = new Expr.Call(Flags::parity, RESULT);
    /** OF is in the sign bit of this: the carry into that bit differs from the carry out of it. */
    private static final Expr OVERFLOWS = CARRIES.xor(CARRIES.shr(1));

    private static final Expr OVERFLOW = OVERFLOWS.and(SIGN).nonZero();
    private static final Expr LESS = RESULT.xor(OVERFLOWS).and(SIGN);

    private final Builder b;

    Flags(Builder b) {
        this.b = b;
    }

    private static int parity(int result, int unusedB, int unusedC) {
        return Cpu.parity(result);
    }

    /** One of iced's condition codes, as 0 or 1. They come in pairs, of which the second negates the first. */
    static Expr condition(int code) {
        return switch (code) {
            case ConditionCode.O -> OVERFLOW;
            case ConditionCode.B -> CARRY;
            case ConditionCode.E -> ZERO;
            case ConditionCode.BE -> CARRY.or(ZERO);
            case ConditionCode.S -> NEGATIVE;
            case ConditionCode.P -> PARITY;
            case ConditionCode.L -> LESS.nonZero();
            case ConditionCode.LE -> LESS.or(ZERO).nonZero();
            default -> condition(code - 1).isZero();
        };
    }

    /** The low byte of FLAGS. */
    static Expr lowByte() {
        return CARRY.or(Flag.FIXED)
                .or(PARITY.shl(Flag.PF.bit))
                .or(CARRIES.and(Flag.AF.mask))
                .or(ZERO.shl(Flag.ZF.bit))
                .or(NEGATIVE.shl(Flag.SF.bit));
    }

    static Expr all() {
        return lowByte()
                .or(SYSTEM)
                .or(Expr.of(Slot.DIRECTION).and(Flag.DF.mask))
                .or(OVERFLOW.shl(Flag.OF.bit));
    }

    /** Sets CF, PF, AF, ZF, SF and OF from their places in a word. */
    void setArithmetic(Expr word) {
        Expr bits = b.let(word);
        setCarry(bits.and(1));
        b.set(Slot.ZERO, bits.not().and(Flag.ZF.mask));
        b.set(Slot.RESULT, new Expr.Call((flags, x, y) -> Cpu.resultFor(flags), bits));
        b.set(Slot.CARRIES, new Expr.Call((flags, x, y) -> Cpu.carriesFor(flags), bits));
        b.set(Slot.SIGN, Expr.of(Integer.MIN_VALUE));
    }

    /** Sets ZF, SF and PF from a result, and AF and OF from the carries into its bits and out of its last. */
    void setResult(Expr result, int bits, Expr carries) {
        b.set(Slot.CARRIES, carries);
        b.set(Slot.ZERO, result);
        b.set(Slot.RESULT, result);
        b.set(Slot.SIGN, Expr.of(1 << (bits - 1)));
    }

    /** As a logical operation does: CF, AF and OF are cleared. */
    void setLogical(Expr result, int bits) {
        setCarry(Expr.of(0));
        setResult(result, bits, Expr.of(0));
    }

    /** Takes 0 or 1. */
    void setCarry(Expr carry) {
        b.set(Slot.CARRY, carry);
    }

    /** Takes 0 or 1, and leaves the other flags alone. */
    void setOverflow(Expr overflow) {
        b.set(Slot.CARRIES, CARRIES.and(Flag.AF.mask).or(overflow.negated().and(SIGN)));
    }

    /** Takes 0 or 1, and leaves the other flags alone. */
    void setAdjust(Expr adjust) {
        b.set(Slot.CARRIES, CARRIES.and(~Flag.AF.mask).or(adjust.shl(Flag.AF.bit)));
    }

    /** Sets ZF if the value is zero, and leaves the other flags alone. */
    void setZeroFrom(Expr value) {
        b.set(Slot.ZERO, value);
    }
}
