package mode13.maze.format;

import java.util.ArrayList;
import java.util.List;
import mode13.maze.Ends;
import mode13.maze.Grid;
import mode13.maze.Maze;
import mode13.maze.Spot;
import mode13.maze.Tile;
import mode13.maze.Title;

/**
 * MIDI Maze text: a size, then a square with a character for each tile. A .DMZ file is the same under a header of an
 * optional "*", a name and an author. The size is the number of the last row, so twice the cells on a side.
 */
final class MidiText {
    static final int MAX_DMZ_SIZE = 62;
    static final int MAX_MIDI_SIZE = 64;
    static final int MAX_FIELD = 30;

    private static final String REGISTERED = "*";
    /** In the order of {@link Tile}. */
    private static final String SYMBOLS = ".XDI";

    private static final Tile[] TILES = Tile.values();

    /** Without the blank ones. */
    private final List<Line> lines;

    private final Findings findings = new Findings();
    private final boolean registered;
    private final int sizeAt;
    private final Format format;

    private MidiText(List<Line> lines) {
        this.lines = lines;
        registered = lines.get(0).text().equals(REGISTERED);
        sizeAt = findSize();
        format = sizeAt == 0 ? Format.MIDI : Format.DMZ;
    }

    static boolean resemblesRow(Line line) {
        for (int i = line.indent(); i < line.length(); i++) {
            if (SYMBOLS.indexOf(line.at(i)) < 0) {
                return false;
            }
        }
        return line.length() - line.indent() >= 3;
    }

    static boolean hasHeader(List<Line> lines) {
        return lines.stream()
                .limit(3)
                .anyMatch(line -> isNumber(line) || line.text().equals(REGISTERED));
    }

    static MazeFile read(List<Line> lines) {
        return new MidiText(lines).read();
    }

    private MazeFile read() {
        if (sizeAt >= lines.size()) {
            throw lines.get(lines.size() - 1).expectedNext("a name, an author and a size");
        }
        Title title = title();
        int size = size(lines.get(sizeAt));
        Grid grid = new Grid(size / 2, size / 2);
        for (int row = 0; row <= size; row++) {
            readRow(row, size, grid);
        }
        int end = sizeAt + size + 2;
        if (end < lines.size()) {
            throw lines.get(end).expected(0, "the end of the file after the " + (size + 1) + " rows of size " + size);
        }
        return findings.file(new Maze(grid, Ends.acrossCorners(size / 2, size / 2), title), format);
    }

    /** A name may be a number too, so the last one counts. A damaged size is the line above the rows. */
    private int findSize() {
        int proper = registered ? 3 : 2;
        int last = Math.min(proper, lines.size() - 1);
        for (int i = last; i >= 0; i--) {
            if (isNumber(lines.get(i)) && (i == last || resemblesRow(lines.get(i + 1)))) {
                return i;
            }
        }
        for (int i = 0; i <= last; i++) {
            if (resemblesRow(lines.get(i))) {
                return Math.max(0, i - 1);
            }
        }
        return proper;
    }

    private static boolean isNumber(Line line) {
        int end = line.indent();
        while (NumberLines.isDigit(line.at(end))) {
            end++;
        }
        return end == line.length();
    }

    private Title title() {
        List<Line> fields = lines.subList(registered ? Math.min(1, sizeAt) : 0, sizeAt);
        if (format == Format.DMZ && fields.size() < 2) {
            findings.problems.add(lines.get(sizeAt).problem(0, "a name and an author must come before the size"));
        }
        return new Title(field(fields, 0, "name"), field(fields, 1, "author"), registered);
    }

    private String field(List<Line> fields, int index, String what) {
        if (index >= fields.size()) {
            return "";
        }
        Line line = fields.get(index);
        if (line.text().codePointCount(0, line.length()) > MAX_FIELD) {
            findings.problems.add(line.problem(MAX_FIELD, "the " + what + " is longer than 30 characters"));
        }
        if (line.text().contains("\uFFFD")) {
            findings.extras.add("the letters of the " + what + " that are not UTF-8");
        }
        return line.raw();
    }

    private int size(Line line) {
        int size = 0;
        for (int i = line.indent(); i < line.length(); i++) {
            if (!NumberLines.isDigit(line.at(i))) {
                throw line.expected(i, "the two digits of the size");
            }
            size = 10 * size + line.at(i) - '0';
            if (size > 2 * Maze.MAX_CELLS) {
                throw new BadMaze(line.problem(line.indent(), "expected a smaller size: a maze is at most 256x256"));
            }
        }
        if (size == 0 || size % 2 == 1) {
            throw new BadMaze(line.problem(line.indent(), "expected an even size from 02 up, found " + size));
        }
        int max = format == Format.DMZ ? MAX_DMZ_SIZE : MAX_MIDI_SIZE;
        if (size > max || line.length() - line.indent() != 2) {
            findings.problems.add(line.problem(line.indent(), "the size must be two digits, from 02 to " + max));
        }
        return size;
    }

    private void readRow(int row, int size, Grid grid) {
        Line above = lines.get(sizeAt + row);
        if (sizeAt + row + 1 == lines.size()) {
            throw above.expectedNext("row " + (row + 1) + " of the " + (size + 1) + " that size " + size + " has");
        }
        Line line = lines.get(sizeAt + row + 1);
        if (row > 0 && line.number() > above.number() + 1) {
            findings.problems.add(new Line(above.number() + 1, "", "").problem(0, "a blank line in the maze data"));
        }
        for (int x = 0; x <= size; x++) {
            grid.set(x, size - row, tile(line, x, size));
        }
        if (line.length() > size + 1) {
            throw line.expected(size + 1, "the end of the row, as size " + size + " has " + (size + 1) + " columns");
        }
    }

    private Tile tile(Line line, int x, int size) {
        int symbol = SYMBOLS.indexOf(line.at(x));
        if (symbol >= 0) {
            return TILES[symbol];
        }
        if (x >= line.length()) {
            throw line.expected(x, (size + 1) + " columns for size " + size);
        }
        // A real MIDI Maze file has one. Only the .DMZ description makes it an error.
        if (format == Format.MIDI && line.at(x) == ' ' && line.length() == size + 1) {
            findings.problems.add(line.problem(x, "a space in the maze data, read as '.'"));
            return Tile.OPEN;
        }
        throw line.expected(x, "X, '.', I or D");
    }

    /** The title must have been through {@link #fit}. */
    static List<String> write(Maze maze, Format format) {
        List<String> lines = new ArrayList<>();
        if (format == Format.DMZ) {
            if (maze.title().registered()) {
                lines.add(REGISTERED);
            }
            lines.add(maze.title().name());
            lines.add(maze.title().author());
        }
        int size = 2 * maze.width();
        lines.add((size < 10 ? "0" : "") + size);
        for (int y = size; y >= 0; y--) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x <= size; x++) {
                row.append(SYMBOLS.charAt(maze.at(new Spot(x, y)).ordinal()));
            }
            lines.add(row.toString());
        }
        return lines;
    }

    /** The nearest title that a .DMZ header can hold. */
    static Title fit(Title title) {
        String name = fit(title.name(), "Untitled");
        boolean misread = name.stripTrailing().equals(REGISTERED) && !title.registered();
        return new Title(misread ? " " + REGISTERED : name, fit(title.author(), "Unknown"), title.registered());
    }

    /** A blank line would be skipped, so an empty field needs a stand-in. */
    private static String fit(String field, String standIn) {
        int[] kept = field.replaceAll("[\\p{Cc}\\uFEFF&&[^\\t]]", " ")
                .codePoints()
                .limit(MAX_FIELD)
                .toArray();
        String text = new String(kept, 0, kept.length);
        return text.isBlank() ? standIn : text;
    }
}
