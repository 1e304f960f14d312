package mode13.emulator.jvm.lower;

/**
 * The x87's functions of ST(0), or of ST(0) and ST(1). They give the same bits on every host, which {@link Math}'s
 * transcendental functions do not promise.
 */
final class X87Functions {
    private static final double LARGEST_ANGLE = 0x1p63;
    private static final double SMALL_QUOTIENT = 0x1p48;

    private X87Functions() {}

    static int isTooLargeAnAngle(double angle, double unusedB, double unusedC) {
        return Math.abs(angle) >= LARGEST_ANGLE && Double.isFinite(angle) ? 1 : 0;
    }

    static double sine(double angle, double unusedB, int unusedC) {
        return Trigonometry.sin(angle);
    }

    static double cosine(double angle, double unusedB, int unusedC) {
        return Trigonometry.cos(angle);
    }

    static double tangent(double angle, double unusedB, int unusedC) {
        return StrictMath.tan(angle);
    }

    static double angle(double x, double y, int unused) {
        return Trigonometry.atan2(y, x);
    }

    static double powerOfTwoLessOne(double x, double unusedB, int unusedC) {
        return x == Math.rint(x) ? Math.scalb(1.0, (int) x) - 1 : StrictMath.expm1(x * X87Math.LN_2);
    }

    /** The exponent is taken out first, so that a power of two gives a whole number. */
    static double timesLog2(double x, double y, int unused) {
        int power = x > 0 && x < Double.MAX_VALUE / 2 ? Math.getExponent(x * 1.5) : 0;
        return y * (power + StrictMath.log(Math.scalb(x, -power)) / X87Math.LN_2);
    }

    static double timesLog2OfOnePlus(double x, double y, int unused) {
        return y * (StrictMath.log1p(x) / X87Math.LN_2);
    }

    static double scale(double value, double power, int unused) {
        return Double.isFinite(power) ? Math.scalb(value, (int) power) : value * Math.max(power, 0);
    }

    static double exponent(double value, double unusedB, int unusedC) {
        if (value == 0 || !Double.isFinite(value)) {
            return value == 0 ? Double.NEGATIVE_INFINITY : Math.abs(value);
        }
        return Math.abs(value) < Double.MIN_NORMAL ? Math.getExponent(value * 0x1p64) - 64 : Math.getExponent(value);
    }

    static double significand(double value, double unusedB, int unusedC) {
        double power = exponent(value, unusedB, unusedC);
        return Double.isFinite(power) ? Math.scalb(value, (int) -power) : value;
    }

    /** The same as {@code a % b}, which is a slow call out of the JVM. */
    static double remainder(double a, double b, int unused) {
        double size = Math.abs(a);
        double step = Math.abs(b);
        double quotient = Math.floor(size / step);
        if (!(quotient < SMALL_QUOTIENT) || Double.isInfinite(b)) {
            return a % b;
        }
        double rest = Math.fma(-quotient, step, size);
        return Math.copySign(rest < 0 ? Math.fma(1 - quotient, step, size) : rest, a);
    }

    /** The quotient's three low bits, in C0, C3 and C1. */
    static int quotientBits(double a, double b, double remainder) {
        double reduced = Math.abs(a / b) < SMALL_QUOTIENT ? a : a % (8 * b);
        long quotient = (long) Math.abs(Math.rint((reduced - remainder) / b));
        return ((quotient & 4) == 0 ? 0 : X87Math.C0)
                | ((quotient & 2) == 0 ? 0 : X87Math.C3)
                | ((quotient & 1) == 0 ? 0 : X87Math.C1);
    }
}
