package mode13.maze.format;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static mode13.maze.format.Fixtures.DMZ;
import static mode13.maze.format.Fixtures.MIDI;
import static mode13.maze.format.Fixtures.NUM;
import static mode13.maze.format.Fixtures.TEXT;
import static mode13.maze.format.Fixtures.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import mode13.maze.Cell;
import mode13.maze.Ends;
import mode13.maze.Maze;
import mode13.maze.Problem;
import mode13.maze.Route;
import mode13.maze.Side;
import mode13.maze.Solver;
import mode13.maze.Tile;
import mode13.maze.Title;
import org.junit.jupiter.api.Test;

class ReadingTest {
    @Test
    void theWayAFileWasSavedMakesNoDifference() {
        for (String text : List.of(DMZ, MIDI, TEXT, TEXT.replace('o', '+'), NUM)) {
            MazeFile clean = parse(text);
            List<MazeFile> variants = List.of(
                    parse(text.replace("\n", "\r\n")),
                    parse(text.replace("\n", "\r")),
                    parse(text.replace("\n", "\r\r\n")),
                    parse(text.replace("\n", " \t \n")),
                    parse("\uFEFF" + text),
                    parse(text + "\u001A"),
                    parse(text.strip() + "\u001Aleft over"),
                    parse("\n  \n" + text + "\n\n"),
                    parse(text.toLowerCase(Locale.ROOT)),
                    parse(text.toUpperCase(Locale.ROOT)),
                    MazeFile.parse(text.getBytes(UTF_16)),
                    MazeFile.parse(("\uFEFF" + text).getBytes(UTF_16LE)));
            for (MazeFile variant : variants) {
                assertThat(variant.format()).isEqualTo(clean.format());
                assertThat(variant.maze().with(Title.NONE))
                        .isEqualTo(clean.maze().with(Title.NONE));
                assertThat(variant.problems()).isEmpty();
            }
        }
    }

    @Test
    void dmzFollowsTheSpacingRulesOfItsDescription() {
        MazeFile spaced = parse(DMZ.replace("Vault\nAnon\n06\n", "\n  The  Vault \n   \n Anon\n\n  06  \n\n"));
        assertThat(spaced.maze().title()).isEqualTo(new Title("  The  Vault ", " Anon", true));
        assertThat(spaced.problems()).isEmpty();
        assertRefused(DMZ.replace("06", "0 6"), "line 4, column 2: expected the two digits of the size, found a space");
        assertRefused(DMZ.replace("X.D", "X D"), "line 6, column 2: expected X, '.', I or D, found a space");
        assertRefused(DMZ.replace("X.D", " X.D"), "line 6, column 1: expected X, '.', I or D, found a space");
    }

    @Test
    void brokenRulesThatLeaveTheMazeClearAreOnlyReported() {
        assertProblem(DMZ.replace("06", "6"), "line 4, column 1: the size must be two digits, from 02 to 62");
        assertProblem(DMZ.replace("X.D", "\nX.D"), "line 6, column 1: a blank line in the maze data");
        assertProblem(DMZ.replace("Vault", "n".repeat(31)), "line 2, column 31: the name is longer than 30 characters");
        assertProblem(DMZ.replace("Anon", ""), "line 4, column 1: a name and an author must come before the size");
        assertProblem(MIDI.replace("XXX.X", "XXX X"), "line 4, column 4: a space in the maze data, read as '.'");
        assertProblem(TEXT.replace("G |", "G"), "cell 2,1: the outer wall on its east side is missing");
        assertThat(parse(NUM.replace("0 0 0", "0 0 1")).brokenRules())
                .map(Problem::toString)
                .containsExactly("cell 0,0: its north wall is one-sided: cell 0,1 has no south wall");
    }

    @Test
    void damageIsNamedWithItsPlace() {
        assertRefused(DMZ.replace("06", "07"), "line 4, column 1: expected an even size from 02 up, found 7");
        assertRefused(DMZ.replace("06", "08"), "line 5, column 8: expected 9 columns for size 8");
        assertRefused(DMZ.replace("06", "04"), "line 5, column 6: expected the end of the row");
        assertRefused(DMZ.replace("X.....X\n", ""), "line 11, column 1: expected row 7 of the 7");
        assertRefused(DMZ + "XXXXXXX", "line 12, column 1: expected the end of the file");
        assertRefused(DMZ.replace('I', '\u001B'), "line 7, column 4: expected X, '.', I or D, found character U+001B");
        assertRefused("*\nVault\n", "line 3, column 1: expected a name, an author and a size");
        assertRefused(MIDI.replace("04", "o4"), "line 1, column 1: expected the two digits of the size, found 'o'");
        assertRefused(TEXT.replace("o   o---", "o   o- -"), "line 3, column 7: expected '-' for the rest");
        assertRefused(TEXT.replace('G', '?'), "line 2, column 11: expected a space, S or G, found '?'");
        assertRefused(TEXT.replace('G', 'S'), "line 4, column 3: expected only one start");
        assertRefused(TEXT.substring(0, 56), "line 5, column 1: expected a row of posts");
        assertRefused(TEXT.substring(0, 62), "line 5, column 7: expected '-' for the rest");
        assertRefused(NUM.replace("1 0 1\n", "1 2 1\n"), "line 2, column 9: expected 0 or 1 for the south wall");
        assertRefused(NUM + NUM, "line 3, column 1: expected a new cell, found 0,0 again (line 1)");
        assertRefused(NUM + "1 1 1 1 1 1", "line 4, column 1: expected a line for cell 1,0");
        assertRefused("<html>\n<body>", "line 1, column 1: expected a maze");
        assertRefused(" \n", "the file is empty");
    }

    @Test
    void whatIsOverTheLimitsIsRefused() {
        assertRefused("X".repeat(MazeFile.MAX_BYTES + 1), "over 1 MB");
        assertRefused("o" + "---o".repeat(257) + "\n|\n", "at most 256x256");
        assertRefused("o---o\n" + "|   |\no---o\n".repeat(257), "at most 256x256");
        assertRefused("256 0 1 1 1 1", "at most 256x256");
        assertRefused("99999999999\nXXX\n", "at most 256x256");
        Maze largest = Maze.empty(256, 256);
        assertThat(parse(Drawing.of(largest, Route.NONE)).maze()).isEqualTo(largest);
    }

    @Test
    void drawingsMayBeIndentedNarrowOrCaptioned() {
        Maze clean = parse(TEXT).maze();
        assertThat(clean.ends()).isEqualTo(new Ends(new Cell(0, 0), List.of(new Cell(2, 1))));
        assertThat(parse(TEXT.indent(4)).maze()).isEqualTo(clean);
        assertThat(parse("+-+-+-+\n|    G|\n+ +-+-+\n|S    |\n+-+-+-+").maze()).isEqualTo(clean);
        assertThat(parse("Open final 2019\n\n" + TEXT + "moves: 3\n").maze()).isEqualTo(clean);
    }

    @Test
    void textOfExactly256BytesIsStillText() {
        assertThat(parse(MIDI + " ".repeat(256 - MIDI.length())).format()).isEqualTo(Format.MIDI);
        assertRefused("This is some prose of that size.".repeat(8), "expected a maze");
    }

    @Test
    void binaryIsColumnByColumnFromTheSouthWest() {
        byte[] content = new byte[257];
        content[0x0F] = 1;
        content[0xF0] = 2;
        content[256] = 0x1A;
        Maze maze = MazeFile.parse(content).maze();
        assertThat(maze.spots().stream().filter(spot -> spot.isWall() && maze.at(spot) == Tile.WALL))
                .containsExactlyInAnyOrder(new Cell(0, 15).wall(Side.NORTH), new Cell(15, 0).wall(Side.EAST));
    }

    @Test
    void otherBinaryDataIsRefused() {
        byte[] program = new byte[256];
        new Random(1).nextBytes(program);
        assertThatThrownBy(() -> MazeFile.parse(program)).hasMessageContaining("not a maze");
        assertThatThrownBy(() -> MazeFile.parse(new byte[255])).hasMessageContaining("256 or 1,024 bytes");
    }

    @Test
    void mzeIsDecipheredAndChecked() {
        Maze maze = parse(DMZ).maze().with(new Title("Gro\u009Ee T\u0081r", "Anon", false));
        for (int seed : new int[] {0, 123456789}) {
            assertThat(MazeFile.parse(Fixtures.mze(maze, seed)).maze())
                    .isEqualTo(maze.with(new Title("Große Tür", "Anon", false)));
        }
        Maze largest = Maze.empty(32, 32).with(Ends.acrossCorners(32, 32));
        assertThat(MazeFile.parse(Fixtures.mze(largest, 5)).maze()).isEqualTo(largest);
        byte[] content = Fixtures.mze(maze, 5);
        assertThatThrownBy(() -> MazeFile.parse(Arrays.copyOf(content, 900))).hasMessageContaining("end of the file");
        content[17] ^= 1;
        assertThatThrownBy(() -> MazeFile.parse(content)).hasMessageContaining("expected the checksum");
    }

    @Test
    void doorsAndFilledCellsPassButInvisibleWallsBlock() {
        Maze maze = parse(DMZ).maze();
        assertThat(Solver.solve(maze).summary()).isEqualTo("moves: 6");
        assertThat(Solver.solve(maze, false).summary()).isEqualTo("moves: none");
        assertThat(Solver.solve(parse(DMZ.replace('I', '.')).maze()).summary()).isEqualTo("moves: 4");
        assertThat(Solver.solve(maze.with(new Cell(1, 1).spot(), Tile.WALL)).summary())
                .isEqualTo("moves: 6");
    }

    private static void assertRefused(String text, String message) {
        assertThatThrownBy(() -> parse(text)).isInstanceOf(BadMaze.class).hasMessageContaining(message);
    }

    private static void assertProblem(String text, String problem) {
        assertThat(parse(text).problems()).map(Problem::toString).containsExactly(problem);
    }
}
