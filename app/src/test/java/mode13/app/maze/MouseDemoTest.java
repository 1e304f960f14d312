package mode13.app.maze;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import mode13.debugger.EngineKind;
import mode13.debugger.Hardware;
import mode13.debugger.target.Targets;
import mode13.dos.Dos;
import mode13.dos.Host;
import mode13.dos.Program;
import mode13.emulator.Ending;
import mode13.emulator.Machine;
import mode13.emulator.jvm.JvmEngine;
import mode13.maze.Cell;
import mode13.maze.Ends;
import mode13.maze.Grid;
import mode13.maze.Maze;
import mode13.maze.Solver;
import mode13.maze.Tile;
import mode13.maze.Title;
import mode13.maze.format.Conversion;
import mode13.maze.format.Format;
import mode13.maze.format.MazeFile;
import mode13.testing.Needs;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The DOS program against the Java solver, with which it shares no code. */
class MouseDemoTest {
    private static final int CYCLES = 3000;
    private static final long PATIENCE = 300_000L * CYCLES;

    @Property(seed = "13", tries = 40)
    void itFindsTheSameLengthInAnyMaze(@ForAll long seed) {
        Maze maze = random(new Random(seed), 32, false);
        assertThat(run(MouseDemo.in(maze, List.of()).program())).isEqualTo(success(maze));
    }

    @Test
    void itReadsDmzItself(@TempDir Path folder) throws IOException {
        Random random = new Random(7);
        for (String name : List.of("Vault", "12 rooms", "OhNoO", "XXX", "7")) {
            Maze maze = random(random, 31, true).with(new Title(name, name, random.nextBoolean()));
            Path file = Files.write(
                    folder.resolve("A.DMZ"), new Conversion(MazeFile.of(maze, Format.DMZ), Format.DMZ).content());
            assertThat(run(reading(file)))
                    .as(name)
                    .isEqualTo(success(MazeFiles.read(file).maze()));
        }
    }

    @Test
    void itReadsTheSamplesItself() throws IOException {
        List<String[]> rows = Files.readAllLines(Needs.shared("mazes/expected.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .filter(row -> !row[0].startsWith("num/") && !List.of("0", "64").contains(row[1]))
                .toList();
        assertThat(rows).hasSizeGreaterThan(70);
        for (String[] row : rows) {
            assertThat(run(reading(Needs.shared("mazes/" + row[0])))).as(row[0]).isEqualTo("moves: " + row[3] + ", 0");
        }
    }

    @Test
    void itRefusesWhatIsNoMaze(@TempDir Path folder) throws IOException {
        assertThat(run(reading(folder.resolve("absent")))).isEqualTo("mouse: cannot read that file, 2");
        for (String text : List.of("", "hello", "04\nXXXXX\n", "o---o\n| ? |\no---o", "o" + "---o".repeat(33))) {
            assertThat(run(reading(Files.writeString(folder.resolve("bad"), text))))
                    .as(text)
                    .isEqualTo("mouse: that is not a maze of up to 32x32 cells, 2");
        }
    }

    @Test
    void withoutAFileItSolvesItsOwnMaze() {
        assertThat(run(Targets.demo("mouse", "").program())).isEqualTo("moves: 50, 0");
    }

    private static Maze random(Random random, int most, boolean square) {
        int width = 1 + random.nextInt(most);
        int height = square ? width : 1 + random.nextInt(most);
        Grid grid = new Grid(width, height);
        List<Tile> kinds = List.of(Tile.WALL, Tile.WALL, Tile.DOOR, Tile.INVISIBLE, square ? Tile.WALL : Tile.UNKNOWN);
        Maze.empty(width, height).spots().stream()
                .filter(spot -> random.nextInt(5) < 2)
                .forEach(spot -> grid.set(spot, kinds.get(random.nextInt(kinds.size()))));
        List<Cell> cells = random.ints(3, 0, width * height)
                .mapToObj(i -> new Cell(i % width, i / width))
                .toList();
        return new Maze(grid, new Ends(cells.get(0), cells.subList(1, 3)), Title.NONE);
    }

    private static String success(Maze maze) {
        return Solver.solve(maze).summary() + ", 0";
    }

    private static Program reading(Path file) {
        byte[] image = Targets.demo("mouse", "").program().image();
        return new Program("mouse", image, file.getFileName() + " /k", file.getParent());
    }

    /** What it prints, and its exit code. */
    private static String run(Program program) {
        StringBuilder printed = new StringBuilder();
        try (Machine machine = new Hardware(CYCLES, EngineKind.JVM, JvmEngine.Compile.WHEN_HOT).build()) {
            Dos.boot(machine, program, new Host() {
                @Override
                public void print(String text) {
                    printed.append(text);
                }

                @Override
                public void notice(String line) {
                    throw new AssertionError(line);
                }
            });
            machine.run(PATIENCE);
            return printed.toString().strip() + ", "
                    + ((Ending.Exited) machine.ending().orElseThrow()).code();
        }
    }
}
