package mode13.emulator.jvm.lower;

import com.github.icedland.iced.x86.Mnemonic;
import mode13.emulator.core.Reg;
import mode13.emulator.jvm.ir.Expr;
import mode13.emulator.jvm.ir.Op;

/** Addition, subtraction, comparison and the logical operations. */
final class Arithmetic {
    private Arithmetic() {}

    /** An addition or subtraction that has been worked out, and whose flags are yet to be set. */
    record Sum(Builder b, int bits, Expr result, Expr carry, Expr carries) {
        static Sum of(Builder b, Op op, int bits, Expr left, Expr right, Expr carryIn) {
            Expr wide = b.let(left.apply(op, right).apply(op, carryIn));
            Expr carries = left.xor(right).xor(wide);
            if (bits < 32) {
                Expr carry = op == Op.ADD ? wide.shr(bits) : wide.shr(31);
                return new Sum(b, bits, b.let(wide.truncate(bits)), carry, carries);
            }
            // There is no bit 32 to hold the carry out, so it is worked out from the top bits and folded into bit 31.
            Expr carriesOut = op == Op.ADD
                    ? left.and(right).or(left.or(right).and(wide.not()))
                    : left.not().and(right).or(left.not().or(right).and(wide));
            Expr carry = b.let(carriesOut.shr(31));
            return new Sum(b, bits, wide, carry, carries.xor(carry.shl(31)));
        }

        void setFlags() {
            b.flags.setCarry(carry);
            setFlagsButCarry();
        }

        void setFlagsButCarry() {
            b.flags.setResult(result, bits, carries);
        }
    }

    static boolean lower(Builder b) {
        switch (b.mnemonic()) {
            case Mnemonic.ADD -> sum(b, Op.ADD, Expr.of(0));
            case Mnemonic.ADC -> sum(b, Op.ADD, Flags.CARRY);
            case Mnemonic.SUB -> sum(b, Op.SUB, Expr.of(0));
            case Mnemonic.SBB -> sum(b, Op.SUB, Flags.CARRY);
            case Mnemonic.CMP -> compare(b, b.operand(0), b.operand(1));
            case Mnemonic.INC -> count(b, Op.ADD);
            case Mnemonic.DEC -> count(b, Op.SUB);
            case Mnemonic.NEG -> negate(b, b.operand(0));
            case Mnemonic.AND -> logical(b, Op.AND);
            case Mnemonic.OR -> logical(b, Op.OR);
            case Mnemonic.XOR -> logical(b, Op.XOR);
            case Mnemonic.TEST -> {
                Operand left = b.operand(0);
                b.flags.setLogical(b.let(left.read().and(b.operand(1).read())), left.bits());
            }
            case Mnemonic.NOT -> {
                Operand target = b.operand(0);
                target.write(target.read().not().truncate(target.bits()));
            }
            case Mnemonic.XADD -> exchangeAndAdd(b, b.operand(0), b.operand(1));
            case Mnemonic.CMPXCHG -> compareAndExchange(b, b.operand(0), b.operand(1));
            default -> {
                return false;
            }
        }
        return true;
    }

    static void compare(Builder b, Operand left, Operand right) {
        Sum.of(b, Op.SUB, left.bits(), left.read(), right.read(), Expr.of(0)).setFlags();
    }

    private static void sum(Builder b, Op op, Expr carryIn) {
        Operand target = b.operand(0);
        Sum sum = Sum.of(b, op, target.bits(), target.read(), source(b), carryIn);
        target.write(sum.result(), sum::setFlags);
    }

    /** A patched immediate is fetched at once, as the instruction might be storing into it. */
    private static Expr source(Builder b) {
        Operand source = b.operand(1);
        return source instanceof Operand.Immediate ? b.let(source.read()) : source.read();
    }

    private static void count(Builder b, Op op) {
        Operand target = b.operand(0);
        Sum sum = Sum.of(b, op, target.bits(), target.read(), Expr.of(1), Expr.of(0));
        target.write(sum.result(), sum::setFlagsButCarry);
    }

    private static void negate(Builder b, Operand target) {
        Sum sum = Sum.of(b, Op.SUB, target.bits(), Expr.of(0), target.read(), Expr.of(0));
        target.write(sum.result(), sum::setFlags);
    }

    private static void logical(Builder b, Op op) {
        Operand target = b.operand(0);
        Expr result = b.let(target.read().apply(op, b.operand(1).read()));
        target.write(result, () -> b.flags.setLogical(result, target.bits()));
    }

    private static void exchangeAndAdd(Builder b, Operand target, Operand source) {
        Expr old = b.let(target.read());
        Sum sum = Sum.of(b, Op.ADD, target.bits(), old, source.read(), Expr.of(0));
        target.write(sum.result(), () -> {
            sum.setFlags();
            source.write(old);
        });
    }

    private static void compareAndExchange(Builder b, Operand target, Operand source) {
        Reg accumulator = Operand.sized(Reg.AX, target.bits());
        Expr old = b.let(target.read());
        Sum difference = Sum.of(b, Op.SUB, target.bits(), b.let(Expr.of(accumulator)), old, Expr.of(0));
        b.when(difference.result().isZero(), () -> target.write(source.read()));
        b.when(difference.result(), () -> b.set(accumulator, old));
        difference.setFlags();
    }
}
