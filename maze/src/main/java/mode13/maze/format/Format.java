package mode13.maze.format;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import mode13.maze.Ends;
import mode13.maze.Tile;

/** The file formats, and what each can hold. */
public enum Format {
    MAZ("micromouse .MAZ", "maz"),
    DMZ("MidiMaze II .DMZ", "dmz"),
    TEXT("o---o text", "txt"),
    /** The same with signs for every kind of wall, as no other format has both doors and a goal. */
    EXTENDED("extended o---o text", ""),
    PLUS("+---+ text", "maze map"),
    NUM("x y N E S W text", "num"),
    /** Its files are named .MAZ too, but that ending stands for the binary form. */
    MIDI("MIDI Maze text", ""),
    MZE("MidiMaze II .MZE", "mze");

    private final String description;
    private final String endings;

    Format(String description, String endings) {
        this.description = description;
        this.endings = endings;
    }

    /** The format that a file of this name is written in. */
    public static Optional<Format> forName(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> format.endings().stream().anyMatch(ending -> name.endsWith("." + ending)))
                .findFirst();
    }

    public String description() {
        return description;
    }

    /** Without their dots. */
    public List<String> endings() {
        return endings.isEmpty() ? List.of() : List.of(endings.split(" "));
    }

    /** The ending to suggest for a new file. */
    public String usualEnding() {
        return switch (this) {
            case EXTENDED -> TEXT.usualEnding();
            case MIDI -> MAZ.usualEnding();
            default -> endings().get(0);
        };
    }

    public boolean isWritable() {
        return this != MZE;
    }

    /** Whether its files have a character or a nibble for every post and cell as well as for every wall. */
    boolean isMidiMaze() {
        return this == DMZ || this == MIDI || this == MZE;
    }

    boolean marksEnds() {
        return this == TEXT || this == EXTENDED || this == PLUS;
    }

    /** The start and the goals of a maze that marks none. */
    Ends usualEnds(int width, int height) {
        return isMidiMaze() ? Ends.acrossCorners(width, height) : Ends.toCentre(width, height);
    }

    boolean holds(Tile tile) {
        return switch (tile) {
            case OPEN, WALL -> true;
            case DOOR, INVISIBLE -> this == DMZ || this == MZE || this == EXTENDED;
            case UNKNOWN -> this == PLUS || this == EXTENDED;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
