package mode13.emulator.jvm.lower;

import mode13.emulator.core.Slot;
import mode13.emulator.core.X87Stack;
import mode13.emulator.jvm.ir.Expr;
import mode13.emulator.jvm.ir.Real;
import mode13.emulator.jvm.ir.Stmt;

/**
 * The x87's stack while an instruction is lowered. Its shape is known by then, so ST(i) is a plain variable, and a
 * stack fault is found here and costs nothing at run time. Every exception gets its masked response.
 *
 * <p>A stack fault sets its status bits, but makes no NaN as the hardware would: a push overwrites, and an empty
 * register gives its last value. DOSBox does so, and there are intros that draw nothing otherwise.
 */
final class X87Builder {
    static final Expr STATUS = Expr.of(Slot.X87_STATUS);
    static final Expr CONTROL = Expr.of(Slot.X87_CONTROL);

    final Builder b;
    X87Stack stack;

    private int storedStack;
    private int faults;

    X87Builder(Builder b, X87Stack stack) {
        this.b = b;
        this.stack = stack;
        storedStack = stack.bits();
    }

    Real get(int i) {
        if (stack.isEmpty(i)) {
            faults |= X87Math.STACK_UNDERFLOW;
        }
        return new Real.Var(stack.physical(i));
    }

    void set(int i, Real value) {
        b.add(new Stmt.SetReal(new Real.Var(stack.physical(i)), value));
        stack = stack.filled(i);
    }

    /** Sets ST(i) to the result of an operation, and raises what it should for those operands. */
    void setResult(int i, Real operation, Real left, Real right) {
        Real result = b.let(operation);
        raise(new Expr.OfReals(X87Math::exceptions, result, left, right));
        set(i, result);
    }

    void push(Real value) {
        faults |= stack.isEmpty(7) ? 0 : X87Math.STACK_OVERFLOW;
        stack = stack.withTop(stack.top() - 1);
        set(0, value);
    }

    void pop(int times) {
        for (int i = 0; i < times; i++) {
            stack = stack.popped();
        }
    }

    void raise(Expr bits) {
        b.set(Slot.X87_STATUS, STATUS.or(bits));
    }

    /** Replaces C0-C3. The bits may hold exceptions too. */
    void setConditions(Expr bits) {
        b.set(Slot.X87_STATUS, STATUS.and(~X87Math.CONDITIONS).or(bits));
    }

    /** Stores what has been decided so far: the stack's shape and its faults. */
    void commit() {
        if (stack.bits() != storedStack) {
            storedStack = stack.bits();
            b.set(Slot.X87_STACK, Expr.of(storedStack));
        }
        if (faults != 0) {
            b.set(Slot.X87_STATUS, STATUS.and(~X87Math.C1).or(faults));
            faults = 0;
        }
        b.stackAfter = stack;
    }
}
