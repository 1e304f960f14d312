package mode13.maze.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mode13.maze.Maze;
import mode13.maze.Problem;

/**
 * A maze, and what its file was like.
 *
 * @param brokenRules the rules of the format that the file breaks, though it could be read
 * @param extras what the file has that is never written again, such as "the dates"
 */
public record MazeFile(Maze maze, Format format, LineEnds lineEnds, List<Problem> brokenRules, List<String> extras) {
    public static final int MAX_BYTES = 1 << 20;

    /** A maze that has no file yet. */
    public static MazeFile of(Maze maze, Format format) {
        return new Findings().file(maze, format);
    }

    /** Throws {@link BadMaze} if the content is no maze. */
    public static MazeFile read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return parse(in.readNBytes(MAX_BYTES + 1));
        }
    }

    public static MazeFile parse(byte[] content) {
        if (content.length > MAX_BYTES) {
            throw new BadMaze("the file is over 1 MB, which is the limit for a maze");
        }
        return Recognition.read(content);
    }

    public MazeFile with(Maze changed) {
        return new MazeFile(changed, format, lineEnds, brokenRules, extras);
    }

    MazeFile with(LineEnds found) {
        return new MazeFile(maze, format, found, brokenRules, extras);
    }

    /** Everything that is wrong with the file or with its maze. */
    public List<Problem> problems() {
        List<Problem> all = new ArrayList<>(brokenRules);
        all.addAll(Problem.in(maze));
        return all;
    }
}
