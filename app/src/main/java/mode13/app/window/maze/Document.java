package mode13.app.window.maze;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import mode13.debugger.io.WholeFile;
import mode13.maze.Maze;
import mode13.maze.Route;
import mode13.maze.Solver;
import mode13.maze.format.Conversion;
import mode13.maze.format.Format;
import mode13.maze.format.MazeFile;

/** A maze that is being edited, with its route, its history and its file. */
final class Document {
    private static final int MOST_STEPS = 500;

    private final Deque<Maze> past = new ArrayDeque<>();
    private final Deque<Maze> future = new ArrayDeque<>();
    private final Runnable changed;
    /** As it was last read or written. */
    private MazeFile stored;

    private Optional<Path> path;
    private Maze maze;
    /** The maze at the end of the last step. */
    private Maze settled;

    private Route route;

    Document(MazeFile stored, Optional<Path> path, Runnable changed) {
        this.stored = stored;
        this.path = path;
        this.changed = changed;
        maze = stored.maze();
        settled = maze;
        route = Solver.solve(maze);
    }

    Maze maze() {
        return maze;
    }

    Route route() {
        return route;
    }

    Optional<Path> path() {
        return path;
    }

    String name() {
        return path.map(file -> String.valueOf(file.getFileName())).orElse("untitled");
    }

    /** Its whole path, or its name if it has none. */
    String whereabouts() {
        return path.map(file -> file.toAbsolutePath().toString()).orElse(name());
    }

    Format format() {
        return stored.format();
    }

    /** The maze as it is now, with what is known of its file. */
    MazeFile file() {
        return stored.with(maze);
    }

    boolean isModified() {
        return !maze.equals(stored.maze());
    }

    /** A part of a step, such as one wall of a drag. */
    void change(Maze next) {
        if (!next.equals(maze)) {
            maze = next;
            route = Solver.solve(maze);
            changed.run();
        }
    }

    /** Makes the changes since the last step one step to undo. */
    void endStep() {
        if (!maze.equals(settled)) {
            past.push(settled);
            if (past.size() > MOST_STEPS) {
                past.removeLast();
            }
            future.clear();
            settled = maze;
            changed.run();
        }
    }

    boolean canUndo() {
        return !past.isEmpty();
    }

    boolean canRedo() {
        return !future.isEmpty();
    }

    void undo() {
        travel(past, future);
    }

    void redo() {
        travel(future, past);
    }

    private void travel(Deque<Maze> from, Deque<Maze> to) {
        endStep();
        if (!from.isEmpty()) {
            to.push(maze);
            settled = from.pop();
            change(settled);
        }
    }

    /** Afterwards the maze is the file's, so whatever the format dropped shows, and can be undone. */
    void save(Path file, Conversion conversion) {
        WholeFile.write(file, List.of(), conversion.content());
        stored = MazeFile.parse(conversion.content());
        path = Optional.of(file);
        change(stored.maze());
        endStep();
        changed.run();
    }
}
