package mode13.emulator.core;

/** The coprocessor's registers. Its values are doubles. */
public final class X87 implements Stateful {
    public static final int DEPTH = 8;

    /** How many cells follow the eight in {@link #registers}, as scratch space for one instruction. */
    public static final int SCRATCH = 4;

    private static final int TOP_IN_STATUS = 11;

    /** The physical registers. Public because generated code reads and writes them directly. */
    public final double[] registers = new double[DEPTH + SCRATCH];

    private final int[] slots;

    X87(int[] slots) {
        this.slots = slots;
    }

    /** What FNINIT does. */
    public void reset() {
        setStack(new X87Stack(0));
        setControl(0x37F);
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

    /** Sets ST(i) and leaves its tag alone. */
    public void set(int i, double value) {
        registers[stack().physical(i)] = value;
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

    @Override
    public void transfer(State state) {
        for (int i = 0; i < DEPTH; i++) {
            registers[i] = Double.longBitsToDouble(state.value(Double.doubleToLongBits(registers[i])));
        }
    }
}
