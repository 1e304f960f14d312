package mode13.emulator.jvm.lower;

/**
 * Rounding, comparison and exceptions of the x87. The signatures are those that micro-operations call, so some
 * parameters go unused. Every NaN is stored as the indefinite one, since hosts differ in the NaNs that they make.
 */
final class X87Math {
    static final int INVALID = 1;
    static final int C0 = 1 << 8;
    static final int C1 = 1 << 9;
    static final int C2 = 1 << 10;
    static final int C3 = 1 << 14;
    static final int CONDITIONS = C0 | C1 | C2 | C3;
    static final int STACK_UNDERFLOW = INVALID | 0x40;
    static final int STACK_OVERFLOW = STACK_UNDERFLOW | C1;
    static final double LN_2 = 0.6931471805599453;

    // The control word's rounding field. With both bits set it rounds towards zero.
    static final int ROUNDING = 0xC00;
    static final int DOWN = 0x400;
    static final int UP = 0x800;

    private static final int ZERO_DIVIDE = 4;
    private static final int OVERFLOW = 8;
    private static final int UNORDERED = C0 | C2 | C3;
    private static final int INDEFINITE_FLOAT = 0xFFC0_0000;
    private static final long INDEFINITE_DOUBLE = 0xFFF8_0000_0000_0000L;

    private X87Math() {}

    static int exceptions(double result, double a, double b) {
        return Double.isFinite(result) ? 0 : whyNotFinite(result, a, b);
    }

    private static int whyNotFinite(double result, double a, double b) {
        if (Double.isNaN(result)) {
            return Double.isNaN(a) || Double.isNaN(b) ? 0 : INVALID;
        }
        if (Double.isInfinite(a) || Double.isInfinite(b)) {
            return 0;
        }
        return a == 0 || b == 0 ? ZERO_DIVIDE : OVERFLOW;
    }

    static int compareQuietly(double a, double b, double unused) {
        return a > b ? 0 : a < b ? C0 : a == b ? C3 : UNORDERED;
    }

    static int compare(double a, double b, double unused) {
        int conditions = compareQuietly(a, b, unused);
        return conditions == UNORDERED ? UNORDERED | INVALID : conditions;
    }

    static int examine(double value, double unusedB, double unusedC) {
        if (Double.isNaN(value)) {
            return C0 | C1;
        }
        int sign = Double.doubleToRawLongBits(value) < 0 ? C1 : 0;
        return sign | (value == 0 ? C3 : Double.isInfinite(value) ? C2 | C0 : C2);
    }

    static double round(double value, double unused, int control) {
        int mode = control & ROUNDING;
        if (mode == 0) {
            return Math.rint(value);
        }
        return roundsDown(value, mode) ? Math.floor(value) : Math.ceil(value);
    }

    static double roundToFloat(double value, double unused, int control) {
        float nearest = (float) value;
        int mode = control & ROUNDING;
        if (mode == 0) {
            return nearest;
        }
        if (roundsDown(value, mode)) {
            return nearest > value ? Math.nextDown(nearest) : nearest;
        }
        return nearest < value ? Math.nextUp(nearest) : nearest;
    }

    private static boolean roundsDown(double value, int mode) {
        return mode == DOWN || mode != UP && value > 0;
    }

    static int lowInteger(double rounded, double limit, double unused) {
        return (int) toInteger(rounded, limit);
    }

    static int highInteger(double rounded, double limit, double unused) {
        return (int) (toInteger(rounded, limit) >> 32);
    }

    /** What does not fit gives the lowest integer, which is the indefinite one. */
    private static long toInteger(double rounded, double limit) {
        return (long) (outOfRange(rounded, limit, 0) == 0 ? rounded : -limit);
    }

    static int outOfRange(double rounded, double limit, double unused) {
        return rounded >= -limit && rounded < limit ? 0 : INVALID;
    }

    static int floatBits(double value, double unusedB, double unusedC) {
        return Double.isNaN(value) ? INDEFINITE_FLOAT : Float.floatToRawIntBits((float) value);
    }

    static int lowBits(double value, double unusedB, double unusedC) {
        return (int) doubleBits(value);
    }

    static int highBits(double value, double unusedB, double unusedC) {
        return (int) (doubleBits(value) >>> 32);
    }

    private static long doubleBits(double value) {
        return Double.isNaN(value) ? INDEFINITE_DOUBLE : Double.doubleToRawLongBits(value);
    }
}
