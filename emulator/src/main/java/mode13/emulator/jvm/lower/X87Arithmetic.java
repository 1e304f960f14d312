package mode13.emulator.jvm.lower;

import com.github.icedland.iced.x86.Mnemonic;
import mode13.emulator.core.Slot;
import mode13.emulator.jvm.ir.Expr;
import mode13.emulator.jvm.ir.Real;
import mode13.emulator.jvm.ir.Real.Op;

/** The x87's arithmetic and its transcendental functions, in double precision. */
final class X87Arithmetic {
    private X87Arithmetic() {}

    static boolean lower(X87Builder x) {
        switch (x.b.mnemonic()) {
            case Mnemonic.FADD, Mnemonic.FIADD -> binary(x, Op.ADD, false, 0);
            case Mnemonic.FADDP -> binary(x, Op.ADD, false, 1);
            case Mnemonic.FMUL, Mnemonic.FIMUL -> binary(x, Op.MUL, false, 0);
            case Mnemonic.FMULP -> binary(x, Op.MUL, false, 1);
            case Mnemonic.FSUB, Mnemonic.FISUB -> binary(x, Op.SUB, false, 0);
            case Mnemonic.FSUBP -> binary(x, Op.SUB, false, 1);
            case Mnemonic.FSUBR, Mnemonic.FISUBR -> binary(x, Op.SUB, true, 0);
            case Mnemonic.FSUBRP -> binary(x, Op.SUB, true, 1);
            case Mnemonic.FDIV, Mnemonic.FIDIV -> binary(x, Op.DIV, false, 0);
            case Mnemonic.FDIVP -> binary(x, Op.DIV, false, 1);
            case Mnemonic.FDIVR, Mnemonic.FIDIVR -> binary(x, Op.DIV, true, 0);
            case Mnemonic.FDIVRP -> binary(x, Op.DIV, true, 1);
            case Mnemonic.FCHS -> x.set(0, ofTop(x, (a, b, c) -> -a));
            case Mnemonic.FABS -> x.set(0, ofTop(x, (a, b, c) -> Math.abs(a)));
            case Mnemonic.FRNDINT -> x.set(0, new Real.Call(X87Math::round, x.get(0), Real.zero(), X87Builder.CONTROL));
            case Mnemonic.FSQRT -> unary(x, (a, b, c) -> Math.sqrt(a));
            case Mnemonic.F2XM1 -> unary(x, X87Functions::powerOfTwoLessOne);
            case Mnemonic.FSIN -> trigonometric(x, X87Functions::sine);
            case Mnemonic.FCOS -> trigonometric(x, X87Functions::cosine);
            case Mnemonic.FPTAN -> {
                trigonometric(x, X87Functions::tangent);
                x.push(new Real.Const(1));
            }
            case Mnemonic.FSINCOS -> {
                Real cosine = x.b.let(ofTop(x, X87Functions::cosine));
                trigonometric(x, X87Functions::sine);
                x.push(cosine);
            }
            case Mnemonic.FXTRACT -> {
                Real significand = x.b.let(ofTop(x, X87Functions::significand));
                unary(x, X87Functions::exponent);
                x.push(significand);
            }
            case Mnemonic.FPATAN -> intoSecond(x, X87Functions::angle);
            case Mnemonic.FYL2X -> intoSecond(x, X87Functions::timesLog2);
            case Mnemonic.FYL2XP1 -> intoSecond(x, X87Functions::timesLog2OfOnePlus);
            case Mnemonic.FSCALE -> x.setResult(0, ofTopTwo(x, X87Functions::scale), x.get(0), x.get(1));
            case Mnemonic.FPREM -> remainder(x, X87Functions::remainder);
            case Mnemonic.FPREM1 -> remainder(x, (a, b, c) -> Math.IEEEremainder(a, b));
            default -> {
                return false;
            }
        }
        return true;
    }

    private static void binary(X87Builder x, Op op, boolean reversed, int pops) {
        int target = X87Moves.usesMemory(x) ? 0 : X87Moves.register(x, 0);
        Real source = X87Moves.source(x);
        Real left = reversed ? source : x.get(target);
        Real right = reversed ? x.get(target) : source;
        x.setResult(target, new Real.Binary(op, left, right), left, right);
        x.pop(pops);
    }

    private static Real ofTop(X87Builder x, Real.Call.Function function) {
        return new Real.Call(function, x.get(0), Real.zero(), Expr.of(0));
    }

    private static Real ofTopTwo(X87Builder x, Real.Call.Function function) {
        return new Real.Call(function, x.get(0), x.get(1), Expr.of(0));
    }

    private static void unary(X87Builder x, Real.Call.Function function) {
        x.setResult(0, ofTop(x, function), x.get(0), x.get(0));
    }

    private static void intoSecond(X87Builder x, Real.Call.Function function) {
        x.setResult(1, ofTopTwo(x, function), x.get(0), x.get(1));
        x.pop(1);
    }

    /** An angle that is too large sets C2 and changes nothing else. */
    private static void trigonometric(X87Builder x, Real.Call.Function function) {
        Builder b = x.b;
        b.when(new Expr.OfReals(X87Functions::isTooLargeAnAngle, x.get(0)), () -> {
            b.interpret();
            x.raise(Expr.of(X87Math.C2));
            b.jump(Expr.of(b.nextIp()));
        });
        b.set(Slot.X87_STATUS, X87Builder.STATUS.and(~X87Math.C2));
        unary(x, function);
    }

    /** The reduction is always complete, so C2 is always clear. */
    private static void remainder(X87Builder x, Real.Call.Function function) {
        Real remainder = x.b.let(ofTopTwo(x, function));
        x.setConditions(new Expr.OfReals(X87Functions::quotientBits, x.get(0), x.get(1), remainder));
        x.setResult(0, remainder, x.get(0), x.get(1));
    }
}
