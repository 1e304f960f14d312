package mode13.maze;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mode13.maze.format.BadMaze;
import mode13.maze.format.Conversion;
import mode13.maze.format.Format;
import mode13.maze.format.MazeFile;
import mode13.testing.Needs;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Real maze files, against the lengths and oddities that are recorded beside them. */
class SamplesTest {
    @TestFactory
    Stream<DynamicTest> everySampleSolvesToItsLength() throws IOException {
        return Files.readAllLines(Needs.shared("mazes/expected.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t"))
                .map(row -> DynamicTest.dynamicTest(row[0], () -> check(row)));
    }

    private static void check(String[] row) throws IOException {
        Path path = Needs.shared("mazes/" + row[0]);
        if (row[4].equals("empty-file")) {
            assertThatThrownBy(() -> MazeFile.read(path)).isInstanceOf(BadMaze.Empty.class);
            return;
        }
        MazeFile file = MazeFile.read(path);
        assertThat(file.maze().size()).isEqualTo(row[1] + "x" + row[2]);
        assertThat(Solver.solve(file.maze()).summary()).isEqualTo("moves: " + row[3]);
        assertThat(count(file, "outer wall")).isEqualTo(oddity(row[4], "outer-missing"));
        assertThat(count(file, "one-sided")).isEqualTo(oddity(row[4], "walls-disagree"));
        assertThat(count(file, "bits 4-7")).isEqualTo(Math.min(1, oddity(row[4], "upper-bits")));
        assertThat(count(file, "no route")).isEqualTo(row[3].equals("none") ? 1 : 0);
    }

    private static long count(MazeFile file, String words) {
        return file.problems().stream()
                .filter(each -> each.text().contains(words))
                .count();
    }

    private static int oddity(String oddities, String name) {
        Matcher match = Pattern.compile(name + "=(\\d+)").matcher(oddities);
        return match.find() ? Integer.parseInt(match.group(1)) : 0;
    }

    @Test
    void binarySamplesSurviveTextAndDmz() throws IOException {
        List<Path> samples;
        try (Stream<Path> files = Files.list(Needs.shared("mazes/binary"))) {
            samples = files.toList();
        }
        assertThat(samples).hasSizeGreaterThan(30);
        for (Path sample : samples) {
            byte[] original = Files.readAllBytes(sample);
            assertThat(convert(convert(original, Format.TEXT), Format.MAZ))
                    .as("%s", sample)
                    .isEqualTo(original);
            // A .DMZ file ends at 31x31, one short of a half-size maze.
            Format squares = original.length == 256 ? Format.DMZ : Format.MIDI;
            assertThat(convert(convert(original, squares), Format.MAZ))
                    .as("%s", sample)
                    .isEqualTo(original);
        }
    }

    @Test
    void upperBitsAreClearedOnWriting() throws IOException {
        assertThat(convert(Files.readAllBytes(Needs.shared("mazes/made/upper-bits.maz")), Format.MAZ))
                .isEqualTo(Files.readAllBytes(Needs.shared("mazes/binary/1stworld.maz")));
    }

    @Test
    void textIsWrittenAsTheCollectionsHaveIt() throws IOException {
        assertThat(convert(Files.readAllBytes(Needs.shared("mazes/binary/apec2018.maz")), Format.TEXT))
                .isEqualTo(Files.readAllBytes(Needs.shared("mazes/text-o/apec2018.txt")));
        for (String name : List.of("text-plus/16MM2019H_Cheese.maze", "num/example1.num", "made/HUDSON-crlf.MAZ")) {
            byte[] original = Files.readAllBytes(Needs.shared("mazes/" + name));
            assertThat(convert(original, MazeFile.parse(original).format()))
                    .as(name)
                    .isEqualTo(original);
        }
    }

    @Test
    void theExampleOfTheDmzDescriptionIsWrittenBackUnchanged() throws IOException {
        String description = Files.readString(Needs.shared("background/dmz-format.txt"));
        String example = description.substring(description.lastIndexOf("*\n"));
        for (String text : List.of(example, example + "\n", (example + "\n").replace("\n", "\r\n"))) {
            assertThat(convert(text.getBytes(UTF_8), Format.DMZ))
                    .asString(UTF_8)
                    .isEqualTo(text);
        }
        MazeFile file = MazeFile.parse(example.getBytes(UTF_8));
        assertThat(file.brokenRules()).isEmpty();
        assertThat(file.maze().title().registered()).isTrue();
        assertThat(file.maze().size()).isEqualTo("4x4");
    }

    private static byte[] convert(byte[] content, Format format) {
        Conversion conversion = new Conversion(MazeFile.parse(content), format);
        assertThat(conversion.losses()).isEmpty();
        return conversion.content();
    }
}
