package mode13.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import mode13.debugger.ring.Ring;
import mode13.debugger.target.Target;
import mode13.debugger.target.Targets;
import mode13.emulator.vga.Picture;
import mode13.testing.Nasm;
import mode13.testing.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DemosTest {
    private static final int WALL = 64;
    private static final int WALK = 3352;

    @ParameterizedTest
    @CsvSource({"snake, 256, cpu 286", "slashes, 32, cpu 8086", "mouse, 4096, cpu 286"})
    void whatIsBundledIsWhatTheSourceGives(String name, int limit, String processor) {
        Nasm.require();
        Path source = Needs.ROOT.resolve("demo-src/" + name + ".asm");
        Target fresh = Targets.open(source, "");
        Target bundled = Targets.demo(name, "");
        assertThat(bundled.program().image()).as("run demo-src/build").isEqualTo(Nasm.assemble(source));
        assertThat(bundled.source()).as("run demo-src/build").isEqualTo(fresh.source());
        assertThat(bundled.symbols().labels()).isEqualTo(fresh.symbols().labels());
        assertThat(bundled.size()).isLessThanOrEqualTo(limit);
        assertThat(fresh.warnings()).isEmpty();
        assertThat(fresh.requireSource().lines())
                .filteredOn(line -> line.text().strip().startsWith("cpu "))
                .singleElement()
                .matches(line -> line.text().strip().startsWith(processor));
    }

    @Test
    void everyCellOfTheMazeHasItsWall() {
        Bench bench = Bench.demo("snake");
        bench.type("until new_walk");
        Picture picture = bench.debugger.picture();
        for (int cell = 0; cell < 1000; cell++) {
            int left = cell % 40 * 8;
            int top = cell / 40 * 8;
            assertThat(IntStream.range(0, 64).filter(i -> picture.index(left + i % 8, top + i / 8) == WALL))
                    .as("cell %d", cell)
                    .hasSize(8);
        }
    }

    @Test
    void eachWalkIsLongAndLeavesTheMazeBare() {
        Bench bench = Bench.demo("snake");
        bench.type("until new_walk");
        byte[] bare = bench.screen();
        bench.type("break step", "break new_walk");
        for (int walk = 0; walk < 2; walk++) {
            bench.type("continue " + (WALK - 1));
            assertThat(bench.screen()).isNotEqualTo(bare);
            bench.type("continue");
            assertThat(bench.place()).isEqualTo("step");
            bench.type("continue");
            assertThat(bench.place()).isEqualTo("new_walk");
            assertThat(bench.screen()).isEqualTo(bare);
        }
    }

    @Test
    void escEndsTheSnake() {
        assertThat(Bench.demo("snake").type("frame 9", "key esc", "continue for 9"))
                .containsExactly("exited with code 0");
    }

    @Test
    void theDeclaredRingIsWhatIsOnTheScreen() {
        Bench bench = Bench.demo("snake");
        bench.type("break move", "continue 100");
        Snapshot now = bench.debugger.snapshot();
        List<Ring.Slot> live = now.rings().get(0).live();
        assertThat(live).hasSize(63).allMatch(slot -> now.picture.index(slot.x(), slot.y()) != 0);
        assertThat(live.get(0).value()).isEqualTo(bench.value("di"));
    }

    @Test
    void slashesFillsTheScreenWithBothSlashes() {
        Bench bench = Bench.demo("slashes");
        bench.type("break print if al == '/'", "continue 480");
        Picture picture = bench.debugger.picture();
        // Of the two, only the backslash starts in its cell's top left corner.
        long backslashes = IntStream.range(0, 1000)
                .filter(cell -> picture.index(cell % 40 * 8, cell / 40 * 8) != 0)
                .count();
        assertThat(backslashes).isBetween(400L, 560L);
    }
}
