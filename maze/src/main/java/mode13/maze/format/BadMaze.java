package mode13.maze.format;

import mode13.maze.Problem;

/** A file that is no maze, or a maze that a format cannot hold. The message is one line that says why and where. */
public class BadMaze extends RuntimeException {
    private static final long serialVersionUID = 1;

    BadMaze(String message) {
        super(message);
    }

    BadMaze(Problem problem) {
        super(problem.toString());
    }

    /** A file with nothing in it. */
    public static final class Empty extends BadMaze {
        private static final long serialVersionUID = 1;

        Empty() {
            super("the file is empty");
        }
    }
}
