package mode13.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import mode13.testing.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MazeCommandsTest {
    private static final String TEXT = """
            o---o---o---o
            |         G |
            o   o---o---o
            | S         |
            o---o---o---o
            """;
    private static final String DMZ = "Vault\u001B[2J\nAnon\n04\nXXXXX\nX.D.X\nXIX.X\nX...X\nXXXXX\n";

    @TempDir
    Path folder;

    private static Call typed(String input, Object... arguments) {
        Call call = Call.withInput(
                input, Stream.concat(Stream.of("maze"), Stream.of(arguments)).toArray());
        return new Call(call.status(), call.out().replace("\r", ""), call.err());
    }

    private static Call maze(Object... arguments) {
        return typed("", arguments);
    }

    private Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }

    private static void assertRefused(Call result, String cause) {
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).hasLineCount(1).contains(cause);
    }

    @Test
    void showAndSolveDrawTheMaze() throws IOException {
        Path text = file("a.txt", TEXT);
        assertThat(maze("show", text)).isEqualTo(new Call(0, TEXT, ""));
        assertThat(maze("solve", text).out()).isEqualTo(TEXT.replace("|         G", "| *   *   G") + "moves: 3\n");
        assertThat(maze("solve", text, "--from", "2,0", "--to", "1,1", "--to", "2,1")
                        .out())
                .endsWith("moves: 4\n");
        assertRefused(maze("solve", text, "--to", "3,0"), "has no cell 3,0");
        assertRefused(maze("solve", text, "--to", "north"), "expected a cell");
    }

    @Test
    void doorsCanBeShutAndANameCannotCommandTheTerminal() throws IOException {
        Path dmz = file("a.dmz", DMZ);
        assertThat(maze("solve", dmz).out())
                .startsWith("Vault")
                .doesNotContain("\u001B")
                .endsWith("moves: 2\n");
        assertThat(maze("solve", dmz, "--no-doors").out()).endsWith("moves: none\n");
    }

    @Test
    void oneBadFileDoesNotStopTheOthers() throws IOException {
        Path good = file("good.txt", TEXT);
        Path open = file("open.txt", TEXT.replace("G |", "G"));
        Path damaged = file("damaged.txt", TEXT.replace('G', '?'));
        Call solved = maze("solve", good, damaged, open);
        assertThat(solved.out().lines()).containsExactly(good + ": moves: 3", open + ": moves: 3");
        assertRefused(solved, "damaged.txt: line 2, column 11: expected");
        assertThat(maze("check", good).status()).isZero();
        Call checked = maze("check", open, good);
        assertThat(checked.status()).isEqualTo(1);
        assertThat(checked.out()).contains("open.txt: cell 2,1: the outer wall", "good.txt: ok");
        assertRefused(maze("check", folder.resolve("absent"), open), "no such file");
        assertRefused(maze("check", folder), "cannot read");
    }

    @Test
    void convertLosesNothingUnasked() throws IOException {
        Path dmz = file("a.dmz", DMZ);
        Path out = file("out.txt", "old");
        assertRefused(maze("convert", dmz, out), "would lose 1 door");
        assertThat(out).hasContent("old");
        assertThat(maze("convert", dmz, out, "--to", "extended").err()).contains("dropped the author \"Anon\"");
        assertThat(out).content().contains("D", "I");
        assertThat(maze("convert", dmz, folder.resolve("B.MAZ"), "--force").err())
                .contains("lost 1 door");
        assertThat(folder.resolve("B.MAZ")).hasSize(256);
        assertRefused(maze("convert", dmz, folder.resolve("b.doc")), "--to");
    }

    @Test
    void noOutputReplacesTheMaze() throws IOException {
        Path text = file("a.txt", TEXT);
        assertRefused(maze("convert", text, text, "--to", "plus"), "the file that was opened");
        assertRefused(maze("solve", text, "-o", text), "the file that was opened");
        assertRefused(maze("run", text, "--headless", "--screenshot", text), "the file that was opened");
        assertThat(text).hasContent(TEXT);
    }

    @Test
    void picturesGoByTheirEnding() throws IOException {
        Path text = file("a.txt", TEXT);
        assertThat(maze("solve", text, "-o", folder.resolve("a.svg")).out()).isEqualTo("moves: 3\n");
        assertThat(folder.resolve("a.svg")).content().contains("<svg", "a.txt, moves: 3");
        maze("show", text, "-o", folder.resolve("a.PNG"));
        assertThat(Files.readAllBytes(folder.resolve("a.PNG"))).startsWith(0x89, 'P', 'N', 'G');
        assertRefused(maze("show", text, "-o", folder.resolve("a.jpg")), ".svg, .png or .txt");
    }

    @Test
    void theDosProgramCanBeSteppedRewoundAndRingInspected() throws IOException {
        Path text = file("a long name, with spaces.txt", TEXT);
        assertThat(maze("run", text, "--headless")).isEqualTo(new Call(0, "moves: 3\n", ""));
        Call forward = typed("break crawl\ncontinue 4\nring\n", "debug", text);
        Call back = typed("break crawl\ncontinue 9\nreverse-continue 5\nring\n", "debug", text);
        List<String> ring = forward.out()
                .lines()
                .filter(line -> line.matches(".*\\(\\d+, \\d+\\).*"))
                .toList();
        assertThat(ring).hasSize(3);
        assertThat(back.out().lines()).endsWith(ring.get(0), ring.get(1), ring.get(2));
    }

    @Test
    void everySampleHasItsLengthInJavaAndInDos() throws IOException {
        List<String> rows = Files.readAllLines(Needs.shared("mazes/expected.tsv"));
        for (String line : rows.subList(1, rows.size())) {
            String[] row = line.split("\t");
            Path sample = Needs.shared("mazes/" + row[0]);
            String moves = "moves: " + row[3] + "\n";
            assertThat(maze("solve", sample).out()).as(row[0]).endsWith(moves);
            int side = Math.max(Integer.parseInt(row[1]), Integer.parseInt(row[2]));
            Call run = maze("run", sample, "--headless", "--cycles", 3000);
            if (side == 0 || side > 32) {
                assertRefused(run, side == 0 ? "empty" : "at most 32x32");
            } else {
                assertThat(run).as(row[0]).isEqualTo(new Call(0, moves, ""));
            }
        }
    }
}
