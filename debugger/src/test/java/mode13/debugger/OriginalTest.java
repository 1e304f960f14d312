package mode13.debugger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import mode13.debugger.target.Original;
import mode13.debugger.target.Targets;
import mode13.emulator.core.Clock;
import mode13.emulator.jvm.JvmEngine;
import mode13.testing.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** MZESOLVR is no part of the project, so these run only where a user has brought it. */
class OriginalTest {
    private static final String AT_1 = "7ca099b35a71ff0dc74690122fc309cb2910743f6b2579ecc2d636d2c382c469";
    private static final String AT_2 = "0c4ded9e49f5a144af984f81f51fbf5cd9cc4804fa6eef62e0de54b7755d186c";
    private static final String AT_501 = "08133220bcebeae33313d6a9281bf85fad196bf58dbc53cb56e5a06da5de5bbd";
    private static final String AT_2001 = "f46689421a778ecc6d8ffa723ce793c17a5e9db9ce491dc9e462a313f650ddaf";

    private static Bench open(EngineKind engine, JvmEngine.Compile compile) {
        assumeTrue(Original.find().isPresent(), "the original is absent; 'mode13 get' downloads it");
        Bench bench = new Bench(Targets.usual(""), new Hardware(Clock.DEFAULT_CYCLES, engine, compile));
        bench.type("break 0130");
        return bench;
    }

    private static String hashAfter(Bench bench, String command) {
        bench.type(command);
        return Original.sha256(bench.debugger.view().bytes(0xA0000, 64_000));
    }

    @ParameterizedTest
    @CsvSource({"JVM, NEVER", "JVM, WHEN_HOT", "UNICORN, NEVER"})
    void drawsTheReferencePicturesInBothDirections(EngineKind engine, JvmEngine.Compile compile) {
        if (engine == EngineKind.UNICORN) {
            Needs.unicorn();
        }
        Bench bench = open(engine, compile);
        assertThat(hashAfter(bench, "continue")).isEqualTo(AT_1);
        assertThat(hashAfter(bench, "continue")).isEqualTo(AT_2);
        assertThat(hashAfter(bench, "continue 499")).isEqualTo(AT_501);
        assertThat(hashAfter(bench, "continue 1500")).isEqualTo(AT_2001);
        assertThat(hashAfter(bench, "reverse-continue 1500")).isEqualTo(AT_501);
    }

    @Test
    void showsItsRingAndWhoDrewItsPixels() {
        Bench bench = open(EngineKind.JVM, JvmEngine.Compile.WHEN_HOT);
        bench.type("continue", "ring");
        assertThat(bench.notices).first().asString().contains("outside the ring", "0192:0400");
        List<String> ring = bench.type("continue 500", "ring");
        assertThat(ring).hasSize(126).first().asString().contains("(184, 100)");
        assertThat(bench.type("pixel 133 195").get(0)).contains("0192:01b5");
        assertThat(bench.type("pixel 0 0").get(0)).contains("0192:0118 (int 0x10)");
    }
}
