package mode13.maze.format;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import mode13.maze.Cell;
import mode13.maze.Ends;
import mode13.maze.Grid;
import mode13.maze.Maze;
import mode13.maze.Tile;
import mode13.maze.Title;

/**
 * Reads o---o and +---+ drawings, and all that {@link Drawing} writes. The first row of posts sets the indent and the
 * width of a cell. Words above and below the drawing are passed over.
 */
final class DrawingReader {
    private static final String POSTS = "O+";
    private static final String STROKES = POSTS + "-|. ";

    private final List<Line> rows;
    private final int indent;
    /** The characters from one post to the next. */
    private final int pitch;

    /** What nearly always stands between two posts. Matching these whole is quicker than going by characters. */
    private final String gap;

    private final String dashes;
    private final int width;
    private final int height;
    private final Grid grid;
    private final Set<Tile> kinds = EnumSet.noneOf(Tile.class);
    private final List<Cell> starts = new ArrayList<>();
    private final List<Cell> goals = new ArrayList<>();

    private DrawingReader(List<Line> rows) {
        this.rows = rows;
        Line top = rows.get(0);
        indent = top.indent();
        pitch = pitch(top);
        gap = " ".repeat(pitch - 1);
        dashes = "-".repeat(pitch - 1);
        width = Math.max(1, (top.length() - indent + pitch - 2) / pitch);
        height = Math.max(1, rows.size() / 2);
        if (width > Maze.MAX_CELLS) {
            throw top.expected(indent + pitch * Maze.MAX_CELLS + 1, "the end of the row: a maze is at most 256x256");
        }
        if (height > Maze.MAX_CELLS) {
            throw rows.get(2 * Maze.MAX_CELLS + 1).expected(indent, "the last row: a maze is at most 256x256");
        }
        grid = new Grid(width, height);
    }

    /** Starts with a post or a wall, and consists of little else. */
    static boolean resembles(Line line) {
        int first = line.indent();
        return line.length() - first >= 3 && "O+|".indexOf(line.at(first)) >= 0 && !isCaption(line);
    }

    /** Has no wall, and mostly other characters than a drawing has. */
    private static boolean isCaption(Line line) {
        if (line.text().contains("---") || line.at(line.indent()) == '|') {
            return false;
        }
        int others = 0;
        for (int i = 0; i < line.length(); i++) {
            others += STROKES.indexOf(line.at(i)) < 0 ? 1 : 0;
        }
        return 2 * others > line.length() - line.indent();
    }

    static MazeFile read(List<Line> lines) {
        Findings findings = new Findings();
        boolean captioned = false;
        int first = 0;
        int end = lines.size();
        while (lines.get(first).isBlank() || isCaption(lines.get(first))) {
            captioned |= !lines.get(first++).isBlank();
        }
        while (lines.get(end - 1).isBlank() || isCaption(lines.get(end - 1))) {
            captioned |= !lines.get(--end).isBlank();
        }
        List<Line> rows = lines.subList(first, end);
        if (captioned) {
            findings.extras.add("the words around the drawing");
        }
        DrawingReader reader = new DrawingReader(rows);
        Maze maze = reader.read();
        Format plain = rows.get(0).at(reader.indent) == '+' ? Format.PLUS : Format.TEXT;
        reader.kinds.removeIf(plain::holds);
        return findings.file(maze, reader.kinds.isEmpty() ? plain : Format.EXTENDED);
    }

    private static int pitch(Line top) {
        int first = top.indent();
        if (POSTS.indexOf(top.at(first)) < 0) {
            throw top.expected(first, "a post, 'o' or '+'");
        }
        int next = first + 1;
        while (next < top.length() && "-. DI".indexOf(top.at(next)) >= 0) {
            next++;
        }
        if (next == first + 1 || POSTS.indexOf(top.at(next)) < 0) {
            throw top.expected(next, next == first + 1 ? "a wall, '---'" : "more of a wall, or a post");
        }
        return next - first;
    }

    private Maze read() {
        for (int row = 0; row <= 2 * height; row++) {
            if (row == rows.size()) {
                throw rows.get(row - 1).expectedNext(row % 2 == 0 ? "a row of posts" : "a row of cells");
            }
            readRow(rows.get(row), 2 * height - row);
        }
        Ends usual = Ends.toCentre(width, height);
        Ends ends = new Ends(starts.isEmpty() ? usual.start() : starts.get(0), goals.isEmpty() ? usual.goals() : goals);
        return new Maze(grid.joinPosts(), ends, Title.NONE);
    }

    private void readRow(Line line, int y) {
        if (!line.isBlank() && line.indent() < indent) {
            throw line.expected(line.indent(), "the indent of the first row");
        }
        boolean posts = y % 2 == 0;
        for (int x = 0; x <= width; x++) {
            int at = indent + x * pitch;
            if (!posts) {
                put(2 * x, y, wall(line, at, '|'));
            } else if (POSTS.indexOf(line.at(at)) < 0) {
                throw line.expected(at, "a post, 'o' or '+'");
            }
            if (x == width || line.text().startsWith(gap, at + 1)) {
                continue;
            }
            if (posts) {
                put(2 * x + 1, y, line.text().startsWith(dashes, at + 1) ? Tile.WALL : horizontalWall(line, at + 1));
            } else {
                readMarks(line, at + 1, new Cell(x, y / 2));
            }
        }
        int end = indent + width * pitch + 1;
        if (line.length() > end) {
            throw line.expected(end, "the end of the row, as the first has " + width + " cells");
        }
    }

    private void put(int x, int y, Tile tile) {
        if (tile != Tile.OPEN) {
            grid.set(x, y, tile);
            kinds.add(tile);
        }
    }

    /** Dashes must fill the wall. The sign for any other kind may stand alone. */
    private Tile horizontalWall(Line line, int from) {
        Tile tile = Tile.OPEN;
        for (int at = from; at < from + pitch - 1; at++) {
            Tile part = wall(line, at, '-');
            if (at > from && (part == Tile.WALL) != (tile == Tile.WALL)) {
                throw line.expected(at, tile == Tile.WALL ? "'-' for the rest of this wall" : "the rest of this gap");
            }
            tile = part == Tile.OPEN ? tile : part;
        }
        return tile;
    }

    private static Tile wall(Line line, int at, char stroke) {
        char found = line.at(at);
        return switch (found) {
            case ' ' -> Tile.OPEN;
            case Drawing.UNKNOWN -> Tile.UNKNOWN;
            case Drawing.DOOR -> Tile.DOOR;
            case Drawing.INVISIBLE -> Tile.INVISIBLE;
            default -> {
                if (found != stroke) {
                    throw line.expected(at, "'" + stroke + "' or a space");
                }
                yield Tile.WALL;
            }
        };
    }

    private void readMarks(Line line, int from, Cell cell) {
        for (int at = from; at < from + pitch - 1; at++) {
            switch (line.at(at)) {
                case ' ', Drawing.ROUTE -> {}
                case Drawing.GOAL -> goals.add(cell);
                case Drawing.START -> {
                    if (!starts.isEmpty()) {
                        throw line.expected(at, "only one start");
                    }
                    starts.add(cell);
                }
                default -> throw line.expected(at, "a space, S or G");
            }
        }
    }
}
