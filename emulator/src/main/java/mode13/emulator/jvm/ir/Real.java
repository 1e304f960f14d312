package mode13.emulator.jvm.ir;

import java.util.List;

/** A double, which is what an x87 register holds here. */
public sealed interface Real extends Value {
    static Real zero() {
        return new Const(0);
    }

    double eval(Frame frame);

    /** The operations that the JVM has. */
    enum Op {
        ADD,
        SUB,
        MUL,
        DIV
    }

    /** A number. */
    record Const(double value) implements Real {
        @Override
        public double eval(Frame frame) {
            return value;
        }
    }

    /** A physical x87 register or a scratch cell. */
    record Var(int cell) implements Real {
        @Override
        public double eval(Frame frame) {
            return frame.reals[cell];
        }
    }

    /** An operation on two doubles. */
    record Binary(Op op, Real left, Real right) implements Real {
        @Override
        public double eval(Frame frame) {
            double a = left.eval(frame);
            double b = right.eval(frame);
            return switch (op) {
                case ADD -> a + b;
                case SUB -> a - b;
                case MUL -> a * b;
                case DIV -> a / b;
            };
        }

        @Override
        public List<Value> inputs() {
            return List.of(left, right);
        }
    }

    /** A function that is clearer in Java. */
    record Call(Call.Function function, Real a, Real b, Expr c) implements Real {
        /** It must be pure. */
        public interface Function {
            double apply(double a, double b, int c);
        }

        @Override
        public double eval(Frame frame) {
            return function.apply(a.eval(frame), b.eval(frame), frame.eval(c));
        }

        @Override
        public List<Value> inputs() {
            return List.of(a, b, c);
        }
    }

    /** A double made from up to 64 bits of memory. */
    record OfBits(OfBits.Function function, Expr low, Expr high) implements Real {
        /** It must be pure. */
        public interface Function {
            double apply(int low, int high);
        }

        @Override
        public double eval(Frame frame) {
            return function.apply(frame.eval(low), frame.eval(high));
        }

        @Override
        public List<Value> inputs() {
            return List.of(low, high);
        }
    }
}
