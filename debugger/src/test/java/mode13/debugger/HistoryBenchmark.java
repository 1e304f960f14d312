package mode13.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import mode13.debugger.history.Timeline;
import mode13.debugger.target.Target;
import mode13.debugger.target.Targets;
import mode13.dos.Dos;
import mode13.emulator.Machine;
import mode13.emulator.core.Clock;
import mode13.emulator.vga.Beam;
import mode13.testing.Nasm;
import mode13.testing.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Measures what time travel costs, in the CPU time of the machine's thread. Its name keeps it out of {@code mvn
 * verify}; docs/debugger.md has the command.
 */
class HistoryBenchmark {
    private static final int FRAMES_A_MINUTE = 60 * Beam.FRAMES_PER_SECOND;
    private static final int ROUNDS = 5;

    @Test
    void goingBackAfterTenMinutes() {
        try (Bench bench = new Bench(Targets.usual(""))) {
            report(
                    "%s, ten minutes: %.0f ms",
                    bench.debugger.target().name(), millis(bench, "frame " + 10 * FRAMES_A_MINUTE));
            for (String command :
                    List.of("back", "pixel 0 0", "pixel 133 195", "pixel 184 100", "pixel 319 199", "back 1000")) {
                double[] times = new double[ROUNDS];
                Arrays.setAll(times, round -> millis(bench, command));
                report(
                        "%-14s first %.1f ms, slowest of %d %.1f ms",
                        command, times[0], ROUNDS, Arrays.stream(times).max().orElseThrow());
            }
        }
    }

    @Test
    void costOnTheWorkloads() {
        Nasm.require();
        for (String name : List.of("pattern", "mandel", "fire", "calls", "patch", "tunnel")) {
            Target target = Targets.open(Needs.shared("workloads/" + name + ".asm"), "");
            double without = Double.MAX_VALUE;
            double with = Double.MAX_VALUE;
            for (int round = 0; round < ROUNDS; round++) {
                try (Bench bench = new Bench(target);
                        Machine bare = Hardware.USUAL.build()) {
                    Dos.boot(bare, target.program(), bench);
                    without = Math.min(without, millis(() -> bare.run(Clock.NEVER)));
                    with = Math.min(with, millis(bench, "continue"));
                    assertThat(bench.time()).isEqualTo(bare.clock.now());
                }
            }
            report(
                    "%-8s %.0f ms without history, %.0f ms with: %+.1f%%",
                    name, without, with, 100 * (with / without - 1));
        }
    }

    @Test
    void anHourOfFire(@TempDir Path folder) throws IOException {
        Nasm.require();
        // The workload ends after its frames, so it gets a frame loop that does not.
        String frames = Files.readString(Needs.shared("workloads/frame.inc"));
        Files.writeString(folder.resolve("frame.inc"), frames.replace("jne next_frame", "jmp next_frame"));
        Path fire = Files.copy(Needs.shared("workloads/fire.asm"), folder.resolve("fire.asm"));
        int cycles = Integer.getInteger("cycles", Clock.DEFAULT_CYCLES);
        Hardware hardware = new Hardware(cycles, EngineKind.JVM, Hardware.USUAL.compile());
        try (Bench bench = new Bench(Targets.open(fire, ""), hardware)) {
            long most = 0;
            for (int minute = 0; minute < 60; minute++) {
                assertThat(bench.debugger.go().frame(FRAMES_A_MINUTE).isDone()).isTrue();
                most = Math.max(most, bench.debugger.snapshot().historyBytes);
            }
            report(
                    "an hour of fire: at most %d of %d MB; back %.1f ms",
                    most >> 20, Timeline.DEFAULT_LIMIT >> 20, millis(bench, "back"));
            assertThat(most).isLessThanOrEqualTo(Timeline.DEFAULT_LIMIT);
        }
    }

    private static double millis(Bench bench, String command) {
        return millis(() -> bench.type(command));
    }

    private static double millis(Runnable work) {
        long before = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        work.run();
        return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - before) / 1e6;
    }

    private static void report(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
