package mode13.maze.format;

import java.util.ArrayList;
import java.util.List;
import mode13.maze.Problem;

/**
 * A line of a text file, which knows how to point at its own faults. Indexes count from 0, and are shown from 1.
 *
 * @param raw the line as it stands
 * @param text the same without trailing spaces
 */
record Line(int number, String raw, String text) {
    static List<Line> split(String content) {
        // A DOS file that was sent as text once too often has CR CR LF.
        String unix = content.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
        List<Line> lines = new ArrayList<>();
        for (String raw : unix.split("\n", -1)) {
            lines.add(new Line(lines.size() + 1, raw, raw.stripTrailing()));
        }
        return lines;
    }

    static List<Line> withoutBlanks(List<Line> lines) {
        List<Line> written = new ArrayList<>(lines);
        written.removeIf(Line::isBlank);
        return written;
    }

    boolean isBlank() {
        return text.isEmpty();
    }

    int length() {
        return text.length();
    }

    int indent() {
        return length() - text.stripLeading().length();
    }

    /** In upper case. Past the end, there are spaces. */
    char at(int index) {
        char found = index < length() ? text.charAt(index) : ' ';
        return found >= 'a' && found <= 'z' ? Character.toUpperCase(found) : found;
    }

    Problem problem(int index, String what) {
        return new Problem("line " + number + ", column " + (index + 1), what);
    }

    BadMaze expected(int index, String what) {
        return new BadMaze(problem(index, "expected " + what + ", found " + describe(index)));
    }

    /** For a file that ends after this line. */
    BadMaze expectedNext(String what) {
        return new BadMaze(new Line(number + 1, "", "").problem(0, "expected " + what + ", found the end of the file"));
    }

    private String describe(int index) {
        if (index >= length()) {
            return "the end of the line";
        }
        int found = text.codePointAt(index);
        return switch (found) {
            case ' ' -> "a space";
            case '\t' -> "a tab";
            default -> found > ' ' && found <= '~' ? "'" + (char) found + "'" : "character U+%04X".formatted(found);
        };
    }
}
