package mode13.maze.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Random;
import mode13.maze.Cell;
import mode13.maze.Maze;
import mode13.maze.Route;
import mode13.maze.Side;
import mode13.maze.Solver;
import mode13.maze.Tile;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FormatPropertiesTest {
    private static final String LIKELY_BYTES = "o+-| .XDISG*019\n\r\t\u001A\0";

    @Property(seed = "1", tries = 600)
    void whatIsWrittenIsReadBack(@ForAll Format format, @ForAll long seed) {
        Assume.that(format.isWritable());
        Maze maze = Fixtures.random(format, new Random(seed));
        MazeFile file = MazeFile.parse(Fixtures.write(maze, format));
        assertThat(file.format()).isIn(format, format == Format.EXTENDED ? Format.TEXT : format);
        assertThat(file.maze()).isEqualTo(maze);
        assertThat(file.brokenRules()).isEmpty();
    }

    @Property(seed = "2", tries = 600)
    void aConversionWithoutLossesKeepsTheRoute(@ForAll Format from, @ForAll Format to, @ForAll long seed) {
        Maze maze = Fixtures.random(from, new Random(seed));
        Assume.that(to.isWritable() && (to != Format.DMZ || maze.width() < 32));
        Conversion conversion = new Conversion(MazeFile.of(maze, from), to);
        MazeFile written = MazeFile.parse(conversion.content());
        assertThat(written.brokenRules()).isEmpty();
        if (conversion.losses().isEmpty()) {
            assertThat(Solver.solve(written.maze().with(maze.ends()))).isEqualTo(Solver.solve(maze));
            assertThat(written.maze().ends().equals(maze.ends()))
                    .isNotEqualTo(conversion.notes().toString().contains("marks no start or goal"));
        }
    }

    @Property(seed = "3", tries = 300)
    void aSolvedDrawingReadsAsTheSameMaze(@ForAll Format format, @ForAll long seed) {
        Maze maze = Fixtures.random(format, new Random(seed));
        Route route = Solver.solve(maze);
        assertThat(Solver.solve(Fixtures.parse(Drawing.of(maze, route)).maze())).isEqualTo(route);
        List<Cell> cells = route.cells();
        for (int i = 1; i < cells.size(); i++) {
            Cell from = cells.get(i - 1);
            Cell to = cells.get(i);
            assertThat(Side.values())
                    .anyMatch(side -> from.next(side).equals(to)
                            && List.of(Tile.OPEN, Tile.DOOR).contains(maze.at(from.wall(side))));
        }
    }

    @Property(seed = "4", tries = 5000)
    void aDamagedFileIsReadOrRefusedWithItsPlace(@ForAll Format format, @ForAll long seed) {
        Random random = new Random(seed);
        byte[] content = Fixtures.write(Fixtures.random(format, random), format);
        for (int i = random.nextInt(3); i >= 0; i--) {
            content = damage(content, random);
        }
        MazeFile file;
        try {
            file = MazeFile.parse(content);
        } catch (BadMaze e) {
            assertThat(e.getMessage())
                    .matches("(line \\d+, column \\d+|byte \\d+): [ -~]*expected [ -~]+"
                            + "|the file is empty|not a maze: .+");
            return;
        }
        assertThat(file.problems()).allMatch(problem -> problem.place().matches("(line|cell) \\d.*"));
    }

    /** Replaces a stretch, which may be empty or reach to the end, by a few other bytes. */
    private static byte[] damage(byte[] content, Random random) {
        int from = random.nextInt(1 + (random.nextBoolean() ? content.length : Math.min(content.length, 30)));
        int to = random.nextInt(8) == 0 ? content.length : Math.min(content.length, from + random.nextInt(3));
        ByteArrayOutputStream damaged = new ByteArrayOutputStream();
        damaged.write(content, 0, from);
        for (int i = random.nextInt(3); i > 0; i--) {
            damaged.write(
                    random.nextBoolean()
                            ? random.nextInt(256)
                            : LIKELY_BYTES.charAt(random.nextInt(LIKELY_BYTES.length())));
        }
        damaged.write(content, to, content.length - to);
        return damaged.toByteArray();
    }
}
