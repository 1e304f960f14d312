package mode13.emulator.core;

/**
 * The shape of the x87's stack: where its top is, which registers are in use, and which hold a value that is more
 * exact than their double. Indices are those of ST(i).
 */
public record X87Stack(int bits) {
    private static final int TOP = 8;
    private static final int EXACT = 16;

    public int top() {
        return bits >> TOP & 7;
    }

    public int physical(int i) {
        return top() + i & 7;
    }

    public boolean isEmpty(int i) {
        return (bits >> physical(i) & 1) == 0;
    }

    public boolean isExact(int i) {
        return (bits >> (EXACT + physical(i)) & 1) != 0;
    }

    public X87Stack withTop(int top) {
        return new X87Stack(bits & ~(7 << TOP) | (top & 7) << TOP);
    }

    /** After ST(i) has been given a double. */
    public X87Stack filled(int i) {
        return new X87Stack(freed(i).bits | 1 << physical(i));
    }

    public X87Stack filledExactly(int i) {
        return new X87Stack(filled(i).bits | 1 << (EXACT + physical(i)));
    }

    public X87Stack freed(int i) {
        return new X87Stack(bits & ~((1 << EXACT | 1) << physical(i)));
    }

    public X87Stack popped() {
        return freed(0).withTop(top() + 1);
    }
}
