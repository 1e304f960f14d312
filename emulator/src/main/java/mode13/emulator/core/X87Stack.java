package mode13.emulator.core;

/** The shape of the x87's stack: where its top is and which registers are in use. Indices are those of ST(i). */
public record X87Stack(int bits) {
    public int top() {
        return bits >> 8;
    }

    public int physical(int i) {
        return top() + i & 7;
    }

    public boolean isEmpty(int i) {
        return (bits >> physical(i) & 1) == 0;
    }

    public X87Stack withTop(int top) {
        return new X87Stack((top & 7) << 8 | bits & 0xFF);
    }

    public X87Stack filled(int i) {
        return new X87Stack(bits | 1 << physical(i));
    }

    public X87Stack freed(int i) {
        return new X87Stack(bits & ~(1 << physical(i)));
    }

    public X87Stack pushed() {
        return withTop(top() - 1).filled(0);
    }

    public X87Stack popped() {
        return freed(0).withTop(top() + 1);
    }
}
