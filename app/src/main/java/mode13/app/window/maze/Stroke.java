package mode13.app.window.maze;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import mode13.maze.Cell;
import mode13.maze.Maze;
import mode13.maze.Side;
import mode13.maze.Spot;
import mode13.maze.Tile;
import org.jspecify.annotations.Nullable;

/** One click or drag, which is one step to undo. */
final class Stroke {
    /** A fast drag is followed in steps of this length, so that it skips no wall. */
    private static final double STEP = 0.25;
    /** A shorter drag is a click. One that starts in a cell meets the wall ahead within this length. */
    private static final double CLICK = 1.2;

    private final Document document;
    private final Tool tool;
    private final boolean clears;
    private final boolean adds;
    private final Pointer first;
    private final List<Cell> goalsBefore;
    private Pointer last;
    /** Where the line that it draws has got to. */
    private Spot post;
    /** What it puts down. The first wall decides: if that is the tool's already, the stroke clears. */
    private @Nullable Tile paint;

    /** Takes whether it is made with the right button, and whether with Shift. */
    Stroke(Document document, Tool tool, Pointer at, boolean clears, boolean adds) {
        this.document = document;
        this.tool = tool;
        this.clears = clears;
        this.adds = adds;
        first = at;
        last = at;
        post = at.nearestPost(document.maze());
        goalsBefore = document.maze().ends().goals();
    }

    void moveTo(Pointer at) {
        Maze maze = document.maze();
        document.change(
                switch (tool) {
                    case START -> maze.with(maze.ends().withStart(at.nearestCell(maze)));
                    case GOAL -> maze.with(maze.ends().withGoals(goals(first.nearestCell(maze), at.nearestCell(maze))));
                    default -> withWallsUpTo(maze, at);
                });
        last = at;
    }

    /** A click need not be on a wall: it takes the nearest. */
    void end() {
        if (!tool.marksCells() && paint == null && first.distanceTo(last) < CLICK) {
            document.change(painted(document.maze(), first.nearestWall(document.maze())));
        }
        document.endStep();
    }

    private Maze withWallsUpTo(Maze before, Pointer at) {
        Maze maze = before;
        int steps = 1 + (int) (last.distanceTo(at) / STEP);
        for (int i = 1; i <= steps; i++) {
            maze = withWallsAt(maze, last.towards(at, (double) i / steps));
        }
        return maze;
    }

    /** Clearing takes every wall that it touches, and so cuts corridors. Drawing goes from post to post. */
    private Maze withWallsAt(Maze maze, Pointer at) {
        Optional<Spot> touched = at.touchedWall(maze)
                .filter(wall -> paint == null
                        ? clears || maze.at(wall) == tool.tile || at.distanceTo(first) == 0
                        : paint == Tile.OPEN);
        if (touched.isPresent()) {
            return painted(maze, touched.get());
        }
        boolean draws = paint == null ? !clears && at.distanceTo(first) >= CLICK : paint != Tile.OPEN;
        Side side = at.sideOf(post).orElse(null);
        if (!draws || side == null || !maze.contains(post.next(side))) {
            return maze;
        }
        Spot wall = post.next(side);
        post = wall.next(side);
        return painted(maze, wall);
    }

    private Maze painted(Maze maze, Spot wall) {
        if (paint == null) {
            paint = clears || maze.at(wall) == tool.tile ? Tile.OPEN : tool.tile;
        }
        return maze.with(wall, paint);
    }

    /** The last goal cannot be removed. */
    private List<Cell> goals(Cell corner, Cell opposite) {
        List<Cell> block = new ArrayList<>();
        for (int x = Math.min(corner.x(), opposite.x()); x <= Math.max(corner.x(), opposite.x()); x++) {
            for (int y = Math.min(corner.y(), opposite.y()); y <= Math.max(corner.y(), opposite.y()); y++) {
                block.add(new Cell(x, y));
            }
        }
        if (clears || (adds && goalsBefore.contains(corner))) {
            List<Cell> left = new ArrayList<>(goalsBefore);
            left.removeAll(new HashSet<>(block));
            return left.isEmpty() ? goalsBefore : left;
        }
        if (adds) {
            block.addAll(goalsBefore);
        }
        return block;
    }
}
