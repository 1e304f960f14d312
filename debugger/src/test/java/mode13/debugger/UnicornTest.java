package mode13.debugger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import mode13.debugger.target.Original;
import mode13.debugger.target.Target;
import mode13.debugger.target.Targets;
import mode13.dos.Dos;
import mode13.dos.Host;
import mode13.dos.Program;
import mode13.emulator.Ending;
import mode13.emulator.Machine;
import mode13.emulator.core.Clock;
import mode13.emulator.core.Engine;
import mode13.emulator.core.Reg;
import mode13.emulator.crosscheck.Contender;
import mode13.emulator.jvm.JvmEngine;
import mode13.testing.Needs;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole programs on Unicorn. {@code -Dprograms=1000} runs that many random ones. */
class UnicornTest {
    private static final Hardware UNICORN =
            new Hardware(Clock.DEFAULT_CYCLES, EngineKind.UNICORN, JvmEngine.Compile.WHEN_HOT);

    @BeforeAll
    static void needUnicorn() {
        Needs.unicorn();
    }

    @Test
    void theDebuggerSaysTheSameOnBothEngines() {
        assertThat(session(UNICORN)).hasSizeGreaterThan(100).isEqualTo(session(Hardware.USUAL));
    }

    private static List<String> session(Hardware hardware) {
        List<String> said = new ArrayList<>();
        try (Bench bench = new Bench(Targets.demo("snake", ""), hardware)) {
            String commands = "step 50;next;frame 300;ring;break port 0x60;continue 3;delete;watch a000:0000 64000;"
                    + "continue 40;reverse-continue 25;delete;back 1000;pixel 4 4;key esc;continue for 50;back 9;ring";
            for (String command : commands.split(";")) {
                said.addAll(bench.type(command));
                said.add(bench.time() + " " + Original.sha256(bench.screen()));
            }
        }
        return said;
    }

    @ParameterizedTest
    @ValueSource(strings = {"snake", "slashes"})
    void ourDemosCrossCheck(String demo) {
        assertAgreement(Targets.demo(demo, ""));
    }

    @Test
    void theOriginalCrossChecks() {
        assumeTrue(Original.find().isPresent(), "the original is absent; 'mode13 get' downloads it");
        assertAgreement(Targets.usual(""));
    }

    private static void assertAgreement(Target target) {
        try (EngineComparison comparison = new EngineComparison(target.program(), 200)) {
            for (int frame = 0; frame < 140; frame++) {
                comparison.runFrame();
            }
            assertThat(comparison.difference()).isEmpty();
            assertThat(comparison.frames()).isEqualTo(140);
            assertThat(comparison.check().compared()).isGreaterThan(1000);
        }
    }

    @Test
    void wrongCompiledCodeIsFoundInItsFrame() {
        Program program = Bench.assemble("again: inc ax\njmp again").program();
        Contender second = new Contender("unicorn", UNICORN::engineFor);
        try (EngineComparison comparison = new EngineComparison(program, 70, second, board -> {
            Engine right = Hardware.USUAL.engineFor(board);
            return () -> {
                right.step();
                board.cpu.set(Reg.BX, board.clock.now() > 1500 ? 1 : 0);
            };
        })) {
            comparison.runFrame();
            assertThat(comparison.difference()).isEmpty();
            comparison.runFrame();
            assertThat(comparison.difference().orElseThrow().instruction()).contains("compiled code");
        }
    }

    /** An abort would take the test's JVM with it. */
    @Test
    void randomBytesRunToTheirLimit() {
        Hardware slow = new Hardware(1000, EngineKind.UNICORN, JvmEngine.Compile.NEVER);
        for (int seed = 0; seed < Integer.getInteger("programs", 20); seed++) {
            byte[] image = new byte[256];
            new Random(seed).nextBytes(image);
            try (Machine machine = slow.build()) {
                Dos.boot(machine, new Program("random.com", image, "", null), Host.DEAF);
                long end = machine.devices.vga.beam.timeOfFrame(4);
                machine.run(end);
                Ending ending = machine.ending().orElse(null);
                assertThat(ending != null || machine.clock.now() == end).isTrue();
                assertThat(String.valueOf(ending)).as("seed %d", seed).doesNotContain("Unicorn");
            }
        }
    }
}
