package mode13.emulator.core;

import java.util.Arrays;

/** The coprocessor's registers. Its values are doubles, but one that is loaded with more bits is stored with them. */
public final class X87 implements Stateful {
    public static final int DEPTH = 8;

    /** How many cells follow the eight in {@link #registers}, as scratch space for one instruction. */
    public static final int SCRATCH = 4;

    public static final int TOP_IN_STATUS = 11;
    public static final int DEFAULT_CONTROL = 0x37F;

    /** The physical registers. Public because generated code reads and writes them directly. */
    public final double[] registers = new double[DEPTH + SCRATCH];

    private final int[] slots;
    // The 80 bits of each register that the stack calls exact.
    private final long[] significands = new long[DEPTH];
    private final int[] exponents = new int[DEPTH];

    X87(int[] slots) {
        this.slots = slots;
    }

    /** What FNINIT does. */
    public void reset() {
        setStack(new X87Stack(0));
        setControl(DEFAULT_CONTROL);
        setStatus(0);
    }

    public X87Stack stack() {
        return new X87Stack(slots[Slot.X87_STACK.ordinal()]);
    }

    public void setStack(X87Stack stack) {
        slots[Slot.X87_STACK.ordinal()] = stack.bits();
    }

    /** ST(i). */
    public double get(int i) {
        return registers[stack().physical(i)];
    }

    public Extended getExtended(int i) {
        int register = stack().physical(i);
        return stack().isExact(i) ? new Extended(significands[register], exponents[register]) : Extended.of(get(i));
    }

    /** Sets ST(i) and tags it as in use. */
    public void set(int i, double value) {
        registers[stack().physical(i)] = value;
        setStack(stack().filled(i));
    }

    public void set(int i, Extended value) {
        set(i, value.toDouble());
        if (!value.fitsDouble()) {
            significands[stack().physical(i)] = value.significand();
            exponents[stack().physical(i)] = value.signAndExponent();
            setStack(stack().filledExactly(i));
        }
    }

    public int control() {
        return slots[Slot.X87_CONTROL.ordinal()];
    }

    public void setControl(int word) {
        slots[Slot.X87_CONTROL.ordinal()] = word;
    }

    public int status() {
        return slots[Slot.X87_STATUS.ordinal()] | stack().top() << TOP_IN_STATUS;
    }

    public void setStatus(int word) {
        slots[Slot.X87_STATUS.ordinal()] = word & ~(7 << TOP_IN_STATUS);
        setStack(stack().withTop(word >> TOP_IN_STATUS));
    }

    void copyFrom(X87 other) {
        System.arraycopy(other.registers, 0, registers, 0, DEPTH);
        System.arraycopy(other.significands, 0, significands, 0, DEPTH);
        System.arraycopy(other.exponents, 0, exponents, 0, DEPTH);
    }

    public boolean sameAs(X87 other) {
        return stack().equals(other.stack())
                && control() == other.control()
                && status() == other.status()
                && Arrays.equals(registers, 0, DEPTH, other.registers, 0, DEPTH)
                && Arrays.equals(significands, other.significands)
                && Arrays.equals(exponents, other.exponents);
    }

    @Override
    public void transfer(State state) {
        for (int i = 0; i < DEPTH; i++) {
            registers[i] = Double.longBitsToDouble(state.value(Double.doubleToLongBits(registers[i])));
            significands[i] = state.value(significands[i]);
            exponents[i] = state.value(exponents[i]);
        }
    }
}
