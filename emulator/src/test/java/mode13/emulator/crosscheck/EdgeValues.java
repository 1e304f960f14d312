package mode13.emulator.crosscheck;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Random;
import mode13.emulator.core.Extended;

/** Random numbers that favour the values at which instructions change their behaviour. */
final class EdgeValues {
    private static final double[] REALS = {
        0,
        1,
        2,
        3,
        0.5,
        1.5,
        2.5,
        0.1,
        10,
        Math.PI,
        32767.5,
        32768,
        0x1p31,
        0x1p53,
        0x1p63,
        1e18,
        1e38,
        1e39,
        1e-45,
        1e308,
        Double.MIN_VALUE,
        Double.POSITIVE_INFINITY,
        Double.NaN
    };

    private EdgeValues() {}

    static int integer(Random random) {
        int nearby = random.nextInt(3) - 1;
        return switch (random.nextInt(8)) {
            case 0 -> nearby;
            case 1 -> (1 << 8 * (1 + random.nextInt(4)) - 1) + nearby;
            case 2 -> (1 << random.nextInt(32)) + nearby;
            case 3 -> random.nextInt(70) - 35;
            case 4, 5 -> random.nextInt(0x10000);
            default -> random.nextInt();
        };
    }

    static double real(Random random) {
        double size =
                switch (random.nextInt(4)) {
                    case 0 -> REALS[random.nextInt(REALS.length)];
                    case 1 -> random.nextInt(2000) / 4.0;
                    case 2 -> random.nextDouble();
                    default -> Math.scalb(random.nextDouble(), random.nextInt(80) - 30);
                };
        return random.nextBoolean() ? size : -size;
    }

    /** Integers and reals of every format, each at a multiple of 16. */
    static byte[] memory(Random random, int size) {
        ByteBuffer bytes = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
        while (bytes.hasRemaining()) {
            int at = bytes.position();
            for (int i = 0; i < 4; i++) {
                bytes.putInt(integer(random));
            }
            Extended wide = Extended.of(real(random));
            switch (random.nextInt(5)) {
                case 0 -> bytes.putFloat(at, (float) real(random));
                case 1 -> bytes.putDouble(at, real(random));
                case 2 -> bytes.putLong(at, wide.significand()).putShort(at + 8, (short) wide.signAndExponent());
                default -> {}
            }
        }
        return bytes.array();
    }
}
