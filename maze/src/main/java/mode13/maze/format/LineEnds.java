package mode13.maze.format;

import java.util.List;

/** How the lines of a text file end, so that it can be written back as it was. */
public record LineEnds(String separator, boolean afterLast) {
    /** The Atari's programs expect CR LF. */
    static LineEnds usualFor(Format format) {
        return new LineEnds(format.isMidiMaze() ? "\r\n" : "\n", true);
    }

    static LineEnds of(String text) {
        return new LineEnds(text.contains("\r") ? "\r\n" : "\n", text.endsWith("\n") || text.endsWith("\r"));
    }

    String join(List<String> lines) {
        return String.join(separator, lines) + (afterLast ? separator : "");
    }
}
