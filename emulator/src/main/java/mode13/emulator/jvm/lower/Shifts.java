package mode13.emulator.jvm.lower;

import com.github.icedland.iced.x86.Mnemonic;
import java.util.function.Consumer;
import mode13.emulator.core.Flag;
import mode13.emulator.jvm.ir.Expr;
import mode13.emulator.jvm.ir.Op;

/** Shifts and rotations. The count is taken modulo 32, and a count of zero changes nothing, not even a flag. */
final class Shifts {
    private final Builder b;
    private final Operand target;
    private final int bits;
    private final Expr value;
    private final Expr count;

    private Shifts(Builder b) {
        this.b = b;
        target = b.operand(0);
        bits = target.bits();
        value = target.read();
        Expr given = b.operand(b.instruction.getOpCount() - 1).read().and(31);
        boolean throughCarry = b.mnemonic() == Mnemonic.RCL || b.mnemonic() == Mnemonic.RCR;
        count = b.let(throughCarry ? given.apply(Op.REM, Expr.of(bits + 1)) : given);
    }

    static boolean lower(Builder b) {
        switch (b.mnemonic()) {
            case Mnemonic.SHL, Mnemonic.SAL -> lower(b, Shifts::left);
            case Mnemonic.SHR -> lower(b, Shifts::right);
            case Mnemonic.SAR -> lower(b, Shifts::rightSigned);
            case Mnemonic.SHLD -> lower(b, Shifts::doubleLeft);
            case Mnemonic.SHRD -> lower(b, Shifts::doubleRight);
            case Mnemonic.ROL -> lower(b, Shifts::rotateLeft);
            case Mnemonic.ROR -> lower(b, Shifts::rotateRight);
            case Mnemonic.RCL -> lower(b, Shifts::rotateLeftThroughCarry);
            case Mnemonic.RCR -> lower(b, Shifts::rotateRightThroughCarry);
            default -> {
                return false;
            }
        }
        return true;
    }

    private static void lower(Builder b, Consumer<Shifts> operation) {
        Shifts shift = new Shifts(b);
        b.when(shift.count, () -> operation.accept(shift));
    }

    private void left() {
        Expr result = result(value.shl(count));
        shifted(result, top(value.shl(count.plus(-1))), top(result).xor(Flags.CARRY));
    }

    private void right() {
        Expr beforeLast = value.shr(count.plus(-1));
        shifted(b.let(value.shr(count)), beforeLast.and(1), top(beforeLast));
    }

    private void rightSigned() {
        Expr signed = value.signExtend(bits);
        shifted(result(signed.sar(count)), signed.sar(count.plus(-1)).and(1), Expr.of(0));
    }

    /** With 16 bits and a count above 16, the target's own bits come in again after the source's. */
    private void doubleLeft() {
        Expr source = b.operand(1).read();
        Expr upper = b.let(bits == 32 ? value : value.shl(16).or(source));
        Expr lower = bits == 32 ? source : upper;
        Expr result = b.let(upper.shl(count).or(lower.shr(count.negated())).shr(32 - bits));
        shifted(result, upper.shr(count.negated()).and(1), top(result.xor(value)));
    }

    private void doubleRight() {
        Expr source = b.operand(1).read();
        Expr lower = b.let(bits == 32 ? value : source.shl(16).or(value));
        Expr upper = bits == 32 ? source : lower;
        Expr result = result(lower.shr(count).or(upper.shl(count.negated())));
        shifted(result, lower.shr(count.plus(-1)).and(1), top(result.xor(value)));
    }

    private void rotateLeft() {
        Expr turn = count.and(bits - 1);
        Expr result = result(value.shl(turn).or(value.shr(rest(turn))));
        rotated(result, result.and(1), top(result).xor(Flags.CARRY));
    }

    private void rotateRight() {
        Expr turn = count.and(bits - 1);
        Expr result = result(value.shr(turn).or(value.shl(rest(turn))));
        rotated(result, top(result), top(result.xor(result.shl(1))));
    }

    private void rotateLeftThroughCarry() {
        Expr out = value.shr(rest(count));
        Expr result =
                result(value.shl(count).or(Flags.CARRY.shl(count.plus(-1))).or(out.shr(1)));
        rotated(result, out.and(1), top(result).xor(Flags.CARRY));
    }

    private void rotateRightThroughCarry() {
        Expr result = result(value.shr(count).or(value.shl(1).or(Flags.CARRY).shl(rest(count))));
        rotated(result, value.shr(count.plus(-1)).and(1), top(result.xor(result.shl(1))));
    }

    private Expr result(Expr wide) {
        return b.let(wide.truncate(bits));
    }

    private Expr top(Expr of) {
        return of.bit(bits - 1);
    }

    private Expr rest(Expr turn) {
        return Expr.of(bits).minus(turn);
    }

    /** The overflow is worked out after CF has been set. */
    private void shifted(Expr result, Expr carry, Expr overflow) {
        target.write(result, () -> {
            b.flags.setCarry(carry);
            b.flags.setResult(result, bits, overflow.shl(bits - 1).or(Flag.AF.mask));
        });
    }

    private void rotated(Expr result, Expr carry, Expr overflow) {
        target.write(result, () -> {
            b.flags.setCarry(carry);
            b.flags.setOverflow(overflow);
        });
    }
}
