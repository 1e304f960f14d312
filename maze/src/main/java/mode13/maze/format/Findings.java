package mode13.maze.format;

import java.util.ArrayList;
import java.util.List;
import mode13.maze.Maze;
import mode13.maze.Problem;

/** What a reader notices beside the maze. */
final class Findings {
    /** Broken rules that did not stop the reading. */
    final List<Problem> problems = new ArrayList<>();

    /** What the file has and the model has not. */
    final List<String> extras = new ArrayList<>();

    MazeFile file(Maze maze, Format format) {
        return new MazeFile(maze, format, LineEnds.usualFor(format), List.copyOf(problems), List.copyOf(extras));
    }
}
