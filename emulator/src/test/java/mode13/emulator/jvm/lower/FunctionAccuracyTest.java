package mode13.emulator.jvm.lower;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;

/** The functions that we work out ourselves, against the JDK's. */
class FunctionAccuracyTest {
    private static final List<Double> EDGES = List.of(
            0.0, -0.0, 1.0, -1.0, Math.PI, -Math.PI / 2, 355.0, Double.MIN_VALUE, 1e300, Double.NaN, 1 / 0.0, -1 / 0.0);

    @Test
    void sine() {
        assertThat(worstUlps((a, b) -> Trigonometry.sin(a), (a, b) -> StrictMath.sin(a)))
                .isLessThanOrEqualTo(1);
    }

    @Test
    void cosine() {
        assertThat(worstUlps((a, b) -> Trigonometry.cos(a), (a, b) -> StrictMath.cos(a)))
                .isLessThanOrEqualTo(1);
    }

    @Test
    void arctangent() {
        assertThat(worstUlps(Trigonometry::atan2, StrictMath::atan2)).isLessThanOrEqualTo(3);
    }

    @Test
    void remainder() {
        assertThat(worstUlps((a, b) -> X87Functions.remainder(a, b, 0), (a, b) -> a % b))
                .isZero();
    }

    private static long worstUlps(DoubleBinaryOperator ours, DoubleBinaryOperator reference) {
        Random random = new Random(13);
        long worst = 0;
        for (int i = 0; i < 300_000; i++) {
            double a = operand(random);
            double b = operand(random);
            long actual = Double.doubleToLongBits(ours.applyAsDouble(a, b));
            long expected = Double.doubleToLongBits(reference.applyAsDouble(a, b));
            worst = Math.max(worst, (actual ^ expected) < 0 ? Long.MAX_VALUE : Math.abs(actual - expected));
        }
        return worst;
    }

    private static double operand(Random random) {
        return switch (random.nextInt(8)) {
            case 0 -> EDGES.get(random.nextInt(EDGES.size()));
            case 1 -> random.nextInt(2000) * (Math.PI / 12);
            case 2 -> random.nextInt(65536) - 32768;
            default -> Math.scalb(random.nextGaussian(), random.nextInt(30) - 8);
        };
    }
}
