package mode13.emulator.jvm.lower;

import com.github.icedland.iced.x86.Mnemonic;
import mode13.emulator.core.Reg;
import mode13.emulator.core.Vector;
import mode13.emulator.jvm.ir.Expr;
import mode13.emulator.jvm.ir.Op;

/** Multiplication and division. The double-width value is in AX, DX:AX or EDX:EAX. */
final class MulDiv {
    /** With a dividend of this many bits, doubles give the right whole quotient, and a long one sooner. */
    private static final int EXACT_BITS = 52;

    private MulDiv() {}

    static boolean lower(Builder b) {
        switch (b.mnemonic()) {
            case Mnemonic.MUL -> multiply(b, b.operand(0));
            case Mnemonic.IMUL -> multiplySigned(b, b.instruction.getOpCount());
            case Mnemonic.DIV -> divide(b, b.operand(0));
            case Mnemonic.IDIV -> divideSigned(b, b.operand(0));
            default -> {
                return false;
            }
        }
        return true;
    }

    private static Reg low(int bits) {
        return Operand.sized(Reg.AX, bits);
    }

    private static Reg high(int bits) {
        return bits == 8 ? Reg.AH : Operand.sized(Reg.DX, bits);
    }

    private static void multiply(Builder b, Operand source) {
        int bits = source.bits();
        Expr left = Expr.of(low(bits));
        Expr right = source.read();
        Expr product = b.let(left.times(right));
        Expr high = b.let(bits < 32 ? product.shr(bits) : new Expr.Call(MulDiv::high, left, right, Expr.of(0)));
        setOverflow(b, high.nonZero());
        b.flags.setZeroFrom(product.truncate(bits));
        b.set(low(bits), product.truncate(bits));
        b.set(high(bits), high);
    }

    private static void multiplySigned(Builder b, int operands) {
        Operand last = b.operand(operands - 1);
        int bits = last.bits();
        Expr first =
                operands == 1 ? Expr.of(low(bits)) : b.operand(operands - 2).read();
        Expr left = first.signExtend(bits);
        Expr right = last.read().signExtend(bits);
        Expr product = b.let(left.times(right));
        Expr high = b.let(bits < 32 ? product.sar(bits) : new Expr.Call(MulDiv::signedHigh, left, right, Expr.of(0)));
        setOverflow(b, bits < 32 ? product.ne(product.signExtend(bits)) : high.ne(product.sar(31)));
        if (operands == 1) {
            b.set(low(bits), product.truncate(bits));
            b.set(high(bits), high.truncate(bits));
        } else {
            b.operand(0).write(product.truncate(bits));
        }
    }

    private static void setOverflow(Builder b, Expr overflow) {
        b.flags.setCarry(overflow);
        b.flags.setOverflow(Flags.CARRY);
    }

    private static void divide(Builder b, Operand source) {
        int bits = source.bits();
        Expr divisor = source.read();
        Expr high = Expr.of(high(bits));
        int unsigned = bits < 32 ? 0 : Integer.MIN_VALUE;
        b.faultIf(high.xor(unsigned).lt(divisor.xor(unsigned)).isZero(), Vector.DIVIDE_ERROR);
        Expr quotient = bits < 32
                ? new Expr.Call(MulDiv::shortQuotient, dividend(bits), divisor, Expr.of(0))
                : new Expr.Call(MulDiv::quotient, high, dividend(bits), divisor);
        setQuotient(b, bits, b.let(quotient), divisor);
    }

    private static void divideSigned(Builder b, Operand source) {
        int bits = source.bits();
        Expr divisor = b.let(source.read().signExtend(bits));
        b.faultIf(divisor.isZero(), Vector.DIVIDE_ERROR);
        Expr quotient;
        if (bits < 32) {
            quotient = b.let(dividend(bits).signExtend(2 * bits).apply(Op.DIV, divisor));
            b.faultIf(quotient.ne(quotient.signExtend(bits)), Vector.DIVIDE_ERROR);
        } else {
            Expr high = Expr.of(Reg.EDX);
            b.faultIf(new Expr.Call(MulDiv::overflows, high, dividend(bits), divisor), Vector.DIVIDE_ERROR);
            quotient = b.let(new Expr.Call(MulDiv::signedQuotient, high, dividend(bits), divisor));
        }
        setQuotient(b, bits, quotient, divisor);
    }

    /** The dividend's low 32 bits. */
    private static Expr dividend(int bits) {
        return bits == 16 ? Expr.of(Reg.DX).shl(16).or(Expr.of(Reg.AX)) : Expr.of(bits == 8 ? Reg.AX : Reg.EAX);
    }

    private static void setQuotient(Builder b, int bits, Expr quotient, Expr divisor) {
        b.set(high(bits), Expr.of(low(bits)).minus(quotient.times(divisor)).truncate(bits));
        b.set(low(bits), quotient.truncate(bits));
    }

    private static int high(int left, int right, int unused) {
        return (int) (Integer.toUnsignedLong(left) * Integer.toUnsignedLong(right) >>> 32);
    }

    private static int signedHigh(int left, int right, int unused) {
        return (int) ((long) left * right >> 32);
    }

    private static int shortQuotient(int dividend, int divisor, int unused) {
        return (int) (Integer.toUnsignedLong(dividend) / divisor);
    }

    private static int quotient(int high, int low, int divisor) {
        long dividend = join(high, low);
        long by = Integer.toUnsignedLong(divisor);
        return (int)
                (dividend >>> EXACT_BITS == 0 ? (long) ((double) dividend / by) : Long.divideUnsigned(dividend, by));
    }

    private static int signedQuotient(int high, int low, int divisor) {
        return (int) (join(high, low) / divisor);
    }

    private static int overflows(int high, int low, int divisor) {
        long quotient = join(high, low) / divisor;
        return quotient == (int) quotient ? 0 : 1;
    }

    static long join(int high, int low) {
        return (long) high << 32 | Integer.toUnsignedLong(low);
    }
}
