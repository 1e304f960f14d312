package mode13.emulator.jvm.lower;

import com.github.icedland.iced.x86.Mnemonic;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Reg;
import mode13.emulator.core.Vector;
import mode13.emulator.jvm.ir.Expr;
import mode13.emulator.jvm.ir.Op;

/** The decimal adjustments. Intros use them as one-byte sources of noise, and AAM and AAD with any base. */
final class Decimal {
    private static final Expr AL = Expr.of(Reg.AL);

    private Decimal() {}

    static boolean lower(Builder b) {
        switch (b.mnemonic()) {
            case Mnemonic.DAA -> adjustPacked(b, Op.ADD);
            case Mnemonic.DAS -> adjustPacked(b, Op.SUB);
            case Mnemonic.AAA -> adjustUnpacked(b, Op.ADD);
            case Mnemonic.AAS -> adjustUnpacked(b, Op.SUB);
            case Mnemonic.AAM -> split(b, b.operand(0).read());
            case Mnemonic.AAD -> join(b, b.operand(0).read());
            default -> {
                return false;
            }
        }
        return true;
    }

    private static Expr lowDigitCarries(Builder b) {
        return b.let(Expr.of(9).lt(AL.and(0xF)).or(Flags.ADJUST));
    }

    private static void adjustPacked(Builder b, Op op) {
        Expr low = lowDigitCarries(b);
        Expr high = b.let(Expr.of(0x99).lt(AL).or(Flags.CARRY));
        Expr half = b.let(AL.apply(op, low.times(Expr.of(6))));
        Expr result = b.let(half.apply(op, high.times(Expr.of(0x60))).truncate(8));
        b.flags.setCarry(high.or(half.bit(8)));
        b.flags.setResult(result, 8, low.shl(Flag.AF.bit));
        b.set(Reg.AL, result);
    }

    private static void adjustUnpacked(Builder b, Op op) {
        Expr low = lowDigitCarries(b);
        b.set(Reg.AX, Expr.of(Reg.AX).apply(op, low.times(Expr.of(0x106))).and(0xFF0F));
        b.flags.setCarry(low);
        b.flags.setResult(AL, 8, low.shl(Flag.AF.bit));
    }

    private static void split(Builder b, Expr base) {
        b.faultIf(base.isZero(), Vector.DIVIDE_ERROR);
        b.set(Reg.AH, AL.apply(Op.DIV, base));
        b.set(Reg.AL, AL.apply(Op.REM, base));
        b.flags.setLogical(AL, 8);
    }

    private static void join(Builder b, Expr base) {
        b.set(Reg.AX, Expr.of(Reg.AH).times(base).plus(AL).truncate(8));
        b.flags.setLogical(AL, 8);
    }
}
