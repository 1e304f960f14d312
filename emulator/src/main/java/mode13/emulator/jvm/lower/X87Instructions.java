package mode13.emulator.jvm.lower;

import com.github.icedland.iced.x86.ConditionCode;
import com.github.icedland.iced.x86.Mnemonic;
import mode13.emulator.core.Slot;
import mode13.emulator.core.X87;
import mode13.emulator.core.X87Stack;
import mode13.emulator.jvm.ir.Expr;
import mode13.emulator.jvm.ir.Real;

/** The x87's instructions: here those that compare and control, and in the other files those that move and compute. */
final class X87Instructions {
    private X87Instructions() {}

    static boolean lower(Builder b, X87Stack stack) {
        X87Builder x = new X87Builder(b, stack);
        boolean known = X87Moves.lower(x) || X87Arithmetic.lower(x) || compare(x) || control(x);
        if (known) {
            x.commit();
        }
        return known;
    }

    private static boolean compare(X87Builder x) {
        switch (x.b.mnemonic()) {
            case Mnemonic.FCOM, Mnemonic.FICOM -> compare(x, X87Math::compare, X87Moves.source(x), 0);
            case Mnemonic.FCOMP, Mnemonic.FICOMP -> compare(x, X87Math::compare, X87Moves.source(x), 1);
            case Mnemonic.FCOMPP -> compare(x, X87Math::compare, x.get(1), 2);
            case Mnemonic.FUCOM -> compare(x, X87Math::compareQuietly, X87Moves.source(x), 0);
            case Mnemonic.FUCOMP -> compare(x, X87Math::compareQuietly, X87Moves.source(x), 1);
            case Mnemonic.FUCOMPP -> compare(x, X87Math::compareQuietly, x.get(1), 2);
            case Mnemonic.FTST -> compare(x, X87Math::compare, Real.zero(), 0);
            case Mnemonic.FCOMI -> compareToFlags(x, X87Math::compare, 0);
            case Mnemonic.FCOMIP -> compareToFlags(x, X87Math::compare, 1);
            case Mnemonic.FUCOMI -> compareToFlags(x, X87Math::compareQuietly, 0);
            case Mnemonic.FUCOMIP -> compareToFlags(x, X87Math::compareQuietly, 1);
            case Mnemonic.FXAM ->
                x.setConditions(
                        x.stack.isEmpty(0)
                                ? Expr.of(X87Math.C3 | X87Math.C0)
                                : new Expr.OfReals(X87Math::examine, x.get(0)));
            case Mnemonic.FCMOVB -> moveIf(x, ConditionCode.B);
            case Mnemonic.FCMOVNB -> moveIf(x, ConditionCode.AE);
            case Mnemonic.FCMOVE -> moveIf(x, ConditionCode.E);
            case Mnemonic.FCMOVNE -> moveIf(x, ConditionCode.NE);
            case Mnemonic.FCMOVBE -> moveIf(x, ConditionCode.BE);
            case Mnemonic.FCMOVNBE -> moveIf(x, ConditionCode.A);
            case Mnemonic.FCMOVU -> moveIf(x, ConditionCode.P);
            case Mnemonic.FCMOVNU -> moveIf(x, ConditionCode.NP);
            default -> {
                return false;
            }
        }
        return true;
    }

    private static void compare(X87Builder x, Expr.OfReals.Function comparison, Real other, int pops) {
        x.setConditions(new Expr.OfReals(comparison, x.get(0), other, Real.zero()));
        x.pop(pops);
    }

    /** C0, C2 and C3 lie eight bits above CF, PF and ZF. */
    private static void compareToFlags(X87Builder x, Expr.OfReals.Function comparison, int pops) {
        Expr bits = x.b.let(new Expr.OfReals(comparison, x.get(0), X87Moves.source(x), Real.zero()));
        x.b.flags.setArithmetic(bits.shr(8));
        x.raise(bits.truncate(8));
        x.pop(pops);
    }

    private static void moveIf(X87Builder x, int code) {
        Real source = X87Moves.source(x);
        x.set(0, source instanceof Real.Var ? x.get(0) : source);
        x.b.when(Flags.condition(code), () -> x.set(0, source));
    }

    private static boolean control(X87Builder x) {
        Builder b = x.b;
        switch (b.mnemonic()) {
            case Mnemonic.FNOP, Mnemonic.FNENI, Mnemonic.FNDISI, Mnemonic.FNSETPM -> {}
            case Mnemonic.FNINIT -> {
                x.stack = new X87Stack(0);
                b.set(Slot.X87_CONTROL, Expr.of(X87.DEFAULT_CONTROL));
                b.set(Slot.X87_STATUS, Expr.of(0));
            }
            case Mnemonic.FNCLEX -> b.set(Slot.X87_STATUS, X87Builder.STATUS.and(X87Math.CONDITIONS));
            case Mnemonic.FLDCW -> b.set(Slot.X87_CONTROL, b.operand(0).read());
            case Mnemonic.FNSTCW -> b.operand(0).write(X87Builder.CONTROL);
            case Mnemonic.FNSTSW -> b.operand(0).write(X87Builder.STATUS.or(x.stack.top() << X87.TOP_IN_STATUS));
            case Mnemonic.FINCSTP -> x.stack = x.stack.withTop(x.stack.top() + 1);
            case Mnemonic.FDECSTP -> x.stack = x.stack.withTop(x.stack.top() - 1);
            case Mnemonic.FFREE -> x.stack = x.stack.freed(X87Moves.register(x, 0));
            case Mnemonic.FFREEP ->
                x.stack = x.stack.freed(X87Moves.register(x, 0)).popped();
            case Mnemonic.FNSTENV, Mnemonic.FNSAVE -> X87Moves.inJava(x, new X87Image(b.instruction)::save);
            case Mnemonic.FLDENV, Mnemonic.FRSTOR -> X87Moves.inJava(x, new X87Image(b.instruction)::restore);
            default -> {
                return false;
            }
        }
        return true;
    }
}
