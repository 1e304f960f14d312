package mode13.emulator.jvm.lower;

/**
 * Sine, cosine and arctangent in plain arithmetic, which gives the same bits on every host. {@link StrictMath} does
 * too, but on Java 17 each call leaves the JVM and takes three times as long, and intros make several for a pixel.
 * The results are within a few units of the last place.
 */
final class Trigonometry {
    // A quarter turn as a sum. The first two parts are short, so that their multiples are exact.
    private static final double QUARTER_HIGH = 0x1.921fb544p0;
    private static final double QUARTER_MIDDLE = 0x1.0b4611a6p-34;
    private static final double QUARTER_LOW = 0x1.3198a2e037073p-69;
    private static final double LARGEST_REDUCED = 0x1p20;

    private static final int STEPS = 64;
    private static final double[] ARCTANGENTS = new double[STEPS + 1];

    static {
        for (int i = 0; i <= STEPS; i++) {
            ARCTANGENTS[i] = StrictMath.atan((double) i / STEPS);
        }
    }

    private Trigonometry() {}

    static double sin(double angle) {
        return Math.abs(angle) < LARGEST_REDUCED && angle != 0 ? sin(angle, 0) : StrictMath.sin(angle);
    }

    static double cos(double angle) {
        return Math.abs(angle) < LARGEST_REDUCED ? sin(angle, 1) : StrictMath.cos(angle);
    }

    private static double sin(double angle, int quartersAhead) {
        double quarters = Math.rint(angle * (2 / Math.PI));
        double rough = angle - quarters * QUARTER_HIGH;
        double middle = quarters * QUARTER_MIDDLE;
        double x = rough - middle;
        double tail = (rough - x) - middle - quarters * QUARTER_LOW;
        int quadrant = (int) quarters + quartersAhead;
        double value = (quadrant & 1) == 0 ? smallSin(x, tail) : smallCos(x, tail);
        return (quadrant & 2) == 0 ? value : -value;
    }

    /** Taylor's series at x + tail, for up to an eighth of a turn. */
    private static double smallSin(double x, double tail) {
        double s = x * x;
        double q = s * s;
        double early = (-1 / 6.0 + s * (1 / 120.0)) + q * (-1 / 5040.0 + s * (1 / 362880.0));
        double late =
                (-1 / 39916800.0 + s * (1 / 6227020800.0)) + q * (-1 / 1307674368000.0 + s * (1 / 355687428096000.0));
        return x + (x * s * (early + q * q * late) + tail * (1 - s / 2));
    }

    private static double smallCos(double x, double tail) {
        double s = x * x;
        double q = s * s;
        double early = (1 / 24.0 - s * (1 / 720.0)) + q * (1 / 40320.0 - s * (1 / 3628800.0));
        double late = (1 / 479001600.0 - s * (1 / 87178291200.0)) + q * (1 / 20922789888000.0);
        double first = 1 - s / 2;
        double lostInFirst = (1 - first) - s / 2;
        return first + (lostInFirst + (q * (early + q * q * late) - x * tail));
    }

    static double atan2(double y, double x) {
        double across = Math.abs(x);
        double up = Math.abs(y);
        double slope = up <= across ? up / across : across / up;
        if (!(slope > 0)) {
            return StrictMath.atan2(y, x);
        }
        // What is left of the angle after the table's entry below it is small enough for five terms.
        int step = (int) (slope * STEPS);
        double known = (double) step / STEPS;
        double t = (slope - known) / (1 + slope * known);
        double s = t * t;
        double angle = ARCTANGENTS[step] + (t + t * s * ((-1 / 3.0 + s * 0.2) + s * s * (-1 / 7.0 + s * (1 / 9.0))));
        double inQuadrant = up <= across ? angle : Math.PI / 2 - angle;
        return Math.copySign(x > 0 ? inQuadrant : Math.PI - inQuadrant, y);
    }
}
