package mode13.maze.format;

import java.util.ArrayList;
import java.util.List;
import mode13.maze.Maze;
import mode13.maze.Side;

/** A line "x y N E S W" for each cell, in any order, with 1 for a wall. */
final class NumberLines {
    private static final Side[] SIDES = Side.values();
    private static final int FIELDS = 2 + SIDES.length;
    private static final String COORDINATE = " from 0 to " + (Maze.MAX_CELLS - 1) + " (a maze is at most 256x256)";

    private record Entry(Line line, int x, int y, int walls) {}

    private final Line line;
    private final char[] text;
    private int index;

    private NumberLines(Line line) {
        this.line = line;
        text = line.text().toCharArray();
    }

    /** Several numbers, and little else. */
    static boolean resembles(Line line) {
        int numbers = 0;
        int others = 0;
        for (int i = 0; i < line.length() && others <= 2; i++) {
            char c = line.at(i);
            numbers += isDigit(c) && !isDigit(line.at(i + 1)) ? 1 : 0;
            others += isDigit(c) || Character.isWhitespace(c) ? 0 : 1;
        }
        return numbers >= FIELDS - 2 && others <= 2;
    }

    static MazeFile read(List<Line> lines) {
        List<Entry> entries = new ArrayList<>();
        int width = 0;
        int height = 0;
        for (Line line : lines) {
            Entry entry = new NumberLines(line).entry();
            entries.add(entry);
            width = Math.max(width, entry.x + 1);
            height = Math.max(height, entry.y + 1);
        }
        byte[] cells = new byte[width * height];
        int[] givenOn = new int[cells.length];
        for (Entry entry : entries) {
            int i = entry.x * height + entry.y;
            if (givenOn[i] > 0) {
                throw new BadMaze(entry.line.problem(
                        entry.line.indent(),
                        "expected a new cell, found " + entry.x + "," + entry.y + " again (line " + givenOn[i] + ")"));
            }
            givenOn[i] = entry.line.number();
            cells[i] = (byte) entry.walls;
        }
        for (int i = 0; i < cells.length; i++) {
            if (givenOn[i] == 0) {
                throw lines.get(lines.size() - 1).expectedNext("a line for cell " + i / height + "," + i % height);
            }
        }
        Findings findings = new Findings();
        return findings.file(new WallBits(width, height, cells).toMaze(findings), Format.NUM);
    }

    static List<String> write(Maze maze) {
        byte[] cells = WallBits.of(maze);
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < cells.length; i++) {
            StringBuilder line = new StringBuilder(i / maze.height() + " " + i % maze.height());
            for (Side side : SIDES) {
                line.append((cells[i] & side.bit()) == 0 ? " 0" : " 1");
            }
            lines.add(line.toString());
        }
        return lines;
    }

    private Entry entry() {
        int x = number(Maze.MAX_CELLS - 1);
        if (x < 0) {
            throw line.expected(index, "an x" + COORDINATE);
        }
        int y = number(Maze.MAX_CELLS - 1);
        if (y < 0) {
            throw line.expected(index, "a y" + COORDINATE);
        }
        int walls = 0;
        for (Side side : SIDES) {
            int wall = number(1);
            if (wall < 0) {
                throw line.expected(index, "0 or 1 for the " + side + " wall");
            }
            walls |= wall * side.bit();
        }
        skipSpaces();
        if (index < line.length()) {
            throw line.expected(index, "the end of the line after x y N E S W");
        }
        return new Entry(line, x, y, walls);
    }

    /** Takes the next number. If there is none in range, gives -1 and stays in front of what is there. */
    private int number(int max) {
        skipSpaces();
        int end = index;
        int value = 0;
        while (end < text.length && isDigit(text[end]) && value <= max) {
            value = 10 * value + text[end++] - '0';
        }
        if (end == index || value > max) {
            return -1;
        }
        index = end;
        return value;
    }

    private void skipSpaces() {
        while (index < text.length && text[index] <= ' ') {
            index++;
        }
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
