package mode13.maze.format;

import static mode13.maze.format.Fixtures.DMZ;
import static mode13.maze.format.Fixtures.MIDI;
import static mode13.maze.format.Fixtures.TEXT;
import static mode13.maze.format.Fixtures.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import mode13.maze.Cell;
import mode13.maze.Maze;
import mode13.maze.Title;
import org.junit.jupiter.api.Test;

class ConversionTest {
    @Test
    void doorsAndInvisibleWallsAreLossesButTheTitleIsANote() {
        Conversion conversion = new Conversion(parse(DMZ), Format.TEXT);
        assertThat(conversion.losses()).containsExactly("1 door (left open)", "1 invisible wall (made plain)");
        assertThat(conversion.notes())
                .contains("dropped the name \"Vault\"", "dropped the author \"Anon\"")
                .anyMatch(note -> note.contains("registered"));
    }

    @Test
    void aDoorInACellIsANoteAndNoLoss() {
        Conversion conversion =
                new Conversion(parse(MIDI.replace("04\nXXXXX\nX...X", "a\nb\n04\nXXXXX\nX..DX")), Format.TEXT);
        assertThat(conversion.losses()).isEmpty();
        assertThat(conversion.notes()).contains("dropped what stands on posts and in cells, which never blocks");
    }

    @Test
    void aChosenStartOrGoalIsALoss() {
        Maze maze = parse(TEXT).maze();
        MazeFile moved = parse(TEXT).with(maze.with(maze.ends().withStart(new Cell(1, 0))));
        assertThat(new Conversion(moved, Format.NUM).losses()).containsExactly("the start at 1,0", "the goal at 2,1");
    }

    @Test
    void aCustomaryStartOrGoalIsANote() {
        Conversion conversion = new Conversion(MazeFile.of(Maze.empty(16, 16), Format.MAZ), Format.DMZ);
        assertThat(conversion.losses()).isEmpty();
        assertThat(conversion.notes()).singleElement().asString().endsWith("from 0,15 to 15,0");
    }

    @Test
    void aSmallMazeIsPaddedAndALargeOneRefused() {
        assertThat(new Conversion(parse(MIDI), Format.MAZ).losses()).containsExactly("the size 2x2 (padded to 16x16)");
        assertThat(new Conversion(parse(MIDI), Format.MAZ).content()).hasSize(256);
        assertThatThrownBy(() -> new Conversion(MazeFile.of(Maze.empty(32, 32), Format.MAZ), Format.DMZ))
                .hasMessageContaining("at most 31x31");
        assertThatThrownBy(() -> new Conversion(parse(MIDI), Format.MZE)).hasMessageContaining("only read");
    }

    @Test
    void everyTitleIsFittedToTheDmzHeader() {
        assertThat(throughDmz(Title.NONE)).isEqualTo(new Title("Untitled", "Unknown", false));
        assertThat(throughDmz(new Title("*", "a\nb\u001A", false))).isEqualTo(new Title(" *", "a b ", false));
        assertThat(throughDmz(new Title("n".repeat(40), "a", true))).isEqualTo(new Title("n".repeat(30), "a", true));
    }

    private static Title throughDmz(Title title) {
        MazeFile file = MazeFile.parse(Fixtures.write(parse(DMZ).maze().with(title), Format.DMZ));
        assertThat(file.brokenRules()).isEmpty();
        return file.maze().title();
    }
}
