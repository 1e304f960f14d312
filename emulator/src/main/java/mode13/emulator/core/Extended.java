package mode13.emulator.core;

/** A value in the x87's 80-bit format: a 64-bit significand with its leading bit, and the sign and exponent above. */
public record Extended(long significand, int signAndExponent) {
    /** The one NaN that arithmetic gives. */
    public static final Extended INDEFINITE = new Extended(0xC000_0000_0000_0000L, 0xFFFF);

    private static final int SIGN = 0x8000;
    private static final int SPECIAL = 0x7FFF;
    /** The exponent at which the significand is the value itself. */
    private static final int WHOLE = 16383 + 63;

    public static Extended of(long integer) {
        return scaled(integer < 0, Math.abs(integer), 0);
    }

    public static Extended of(double value) {
        if (Double.isNaN(value)) {
            return INDEFINITE;
        }
        boolean negative = Double.doubleToLongBits(value) < 0;
        if (Double.isInfinite(value)) {
            return new Extended(Long.MIN_VALUE, negative ? SIGN | SPECIAL : SPECIAL);
        }
        int power = Math.getExponent(value) - 53;
        return scaled(negative, (long) Math.scalb(Math.abs(value), -power), power);
    }

    private static Extended scaled(boolean negative, long magnitude, int power) {
        int zeros = Long.numberOfLeadingZeros(magnitude);
        int exponent = magnitude == 0 ? 0 : WHOLE + power - zeros;
        return new Extended(magnitude << zeros, negative ? SIGN | exponent : exponent);
    }

    public boolean isNegative() {
        return (signAndExponent & SIGN) != 0;
    }

    /** The power of two that the significand, as a whole number without a sign, is multiplied by. */
    public int power() {
        return (signAndExponent & SPECIAL) - WHOLE;
    }

    /** Whether it is a NaN, or lacks its leading bit and is no denormal, which a 387 takes for no number either. */
    public boolean isNoNumber() {
        int exponent = signAndExponent & SPECIAL;
        return exponent == SPECIAL && significand << 1 != 0 || exponent != 0 && significand >= 0;
    }

    /** Whether it is none of zero, denormal, infinity and no number. */
    public boolean isNormal() {
        int exponent = signAndExponent & SPECIAL;
        return exponent != 0 && exponent != SPECIAL && significand < 0;
    }

    /** Whether {@link #toDouble} loses nothing. */
    public boolean fitsDouble() {
        Extended rounded = of(toDouble());
        return rounded.significand == significand && rounded.signAndExponent == signAndExponent;
    }

    /** The nearest double. */
    public double toDouble() {
        if (isNoNumber()) {
            return Double.NaN;
        }
        // Halving makes it fit a signed long. The bit that falls out is kept, as it can decide a tie.
        double magnitude = Math.scalb((double) (significand >>> 1 | significand & 1), power() + 1);
        return isNegative() ? -magnitude : magnitude;
    }
}
