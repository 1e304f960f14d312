package mode13.emulator.jvm.ir;

import java.util.List;
import mode13.emulator.core.Reg;
import mode13.emulator.core.Slot;

/** A 32-bit integer. A narrower operand is zero-extended. A variable is read where the tree is used, not built. */
public sealed interface Expr extends Value {
    int eval(Frame frame);

    /** A number. */
    record Const(int value) implements Expr {
        @Override
        public int eval(Frame frame) {
            return value;
        }
    }

    /** A {@link Slot} other than a general register, or a scratch cell. */
    record Var(int cell) implements Expr {
        @Override
        public int eval(Frame frame) {
            return frame.ints[cell];
        }
    }

    /** A general register or a part of one. */
    record Get(Reg register) implements Expr {
        @Override
        public int eval(Frame frame) {
            return frame.board.cpu.get(register);
        }
    }

    /** An operation on two integers. */
    record Binary(Op op, Expr left, Expr right) implements Expr {
        @Override
        public int eval(Frame frame) {
            return op.apply(frame.eval(left), frame.eval(right));
        }

        @Override
        public List<Value> inputs() {
            return List.of(left, right);
        }
    }

    /** A function that is clearer in Java. */
    record Call(Call.Function function, Expr a, Expr b, Expr c) implements Expr {
        /** It must be pure. */
        public interface Function {
            int apply(int a, int b, int c);
        }

        public Call(Call.Function function, Expr a) {
            this(function, a, of(0), of(0));
        }

        @Override
        public int eval(Frame frame) {
            return function.apply(frame.eval(a), frame.eval(b), frame.eval(c));
        }

        @Override
        public List<Value> inputs() {
            return List.of(a, b, c);
        }
    }

    /** A function of doubles. */
    record OfReals(OfReals.Function function, Real a, Real b, Real c) implements Expr {
        /** It must be pure. */
        public interface Function {
            int apply(double a, double b, double c);
        }

        public OfReals(OfReals.Function function, Real a) {
            this(function, a, Real.zero(), Real.zero());
        }

        @Override
        public int eval(Frame frame) {
            return function.apply(a.eval(frame), b.eval(frame), c.eval(frame));
        }

        @Override
        public List<Value> inputs() {
            return List.of(a, b, c);
        }
    }

    /** An operand in the instruction's own bytes that the program keeps changing. No watchpoint sees the read. */
    record Fetch(int address, int bytes) implements Expr {
        @Override
        public int eval(Frame frame) {
            int value = 0;
            for (int i = 0; i < bytes; i++) {
                value |= (frame.board.memory.ram[address + i] & 0xFF) << 8 * i;
            }
            return value;
        }
    }

    /** 32 bits of the time, from bit {@code shift} up. */
    record Now(int shift) implements Expr {
        @Override
        public int eval(Frame frame) {
            frame.board.activity.act();
            return (int) (frame.board.clock.now() >>> shift);
        }
    }

    static Expr of(int value) {
        return new Const(value);
    }

    static Var of(Slot slot) {
        return new Var(slot.ordinal());
    }

    static Expr of(Reg register) {
        return register.isSegment() ? of(register.slot).shr(register.shift) : new Get(register);
    }

    /** Builds an operation, folding constants. */
    default Expr apply(Op op, Expr right) {
        if (right instanceof Const b) {
            if (this instanceof Const a && (b.value() != 0 || op != Op.DIV && op != Op.REM)) {
                return of(op.apply(a.value(), b.value()));
            }
            if (op.isIdentity(b.value())) {
                return this;
            }
        }
        return new Binary(op, this, right);
    }

    default Expr plus(Expr other) {
        return apply(Op.ADD, other);
    }

    default Expr plus(int other) {
        return plus(of(other));
    }

    default Expr minus(Expr other) {
        return apply(Op.SUB, other);
    }

    default Expr times(Expr other) {
        return apply(Op.MUL, other);
    }

    default Expr and(Expr other) {
        return apply(Op.AND, other);
    }

    default Expr and(int other) {
        return and(of(other));
    }

    default Expr or(Expr other) {
        return apply(Op.OR, other);
    }

    default Expr or(int other) {
        return or(of(other));
    }

    default Expr xor(Expr other) {
        return apply(Op.XOR, other);
    }

    default Expr xor(int other) {
        return xor(of(other));
    }

    default Expr shl(Expr count) {
        return apply(Op.SHL, count);
    }

    default Expr shl(int count) {
        return shl(of(count));
    }

    default Expr shr(Expr count) {
        return apply(Op.SHR, count);
    }

    default Expr shr(int count) {
        return shr(of(count));
    }

    default Expr sar(Expr count) {
        return apply(Op.SAR, count);
    }

    default Expr sar(int count) {
        return sar(of(count));
    }

    default Expr not() {
        return xor(-1);
    }

    default Expr negated() {
        return of(0).minus(this);
    }

    default Expr bit(int index) {
        return index == 31 ? shr(31) : shr(index).and(1);
    }

    default Expr truncate(int bits) {
        return and(-1 >>> (32 - bits));
    }

    default Expr signExtend(int bits) {
        return shl(32 - bits).sar(32 - bits);
    }

    default Expr eq(Expr other) {
        return apply(Op.EQ, other);
    }

    default Expr ne(Expr other) {
        return apply(Op.NE, other);
    }

    /** Compares as signed numbers. */
    default Expr lt(Expr other) {
        return apply(Op.LT, other);
    }

    default Expr isZero() {
        if (this instanceof Binary test && (test.op() == Op.EQ || test.op() == Op.NE)) {
            return new Binary(test.op() == Op.EQ ? Op.NE : Op.EQ, test.left(), test.right());
        }
        return eq(of(0));
    }

    default Expr nonZero() {
        return ne(of(0));
    }
}
