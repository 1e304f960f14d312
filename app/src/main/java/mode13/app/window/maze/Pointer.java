package mode13.app.window.maze;

import java.util.Optional;
import mode13.maze.Cell;
import mode13.maze.Maze;
import mode13.maze.Side;
import mode13.maze.Spot;

/** Where the mouse is in a maze, in the coordinates of spots: posts are at even numbers. */
record Pointer(double x, double y) {
    /** How far from a wall a drag still touches it, and how far from the posts it must be. */
    private static final double REACH = 0.5;

    /** It is over halfway to the next post, so that a drag between two lines does not jump to and fro. */
    private static final double TOWARDS_NEXT_POST = 1.4;

    Cell nearestCell(Maze maze) {
        return new Cell(clamp(Math.floor(x / 2), maze.width() - 1), clamp(Math.floor(y / 2), maze.height() - 1));
    }

    /** Whether it is in the maze or close to its outer wall. */
    boolean isAt(Maze maze) {
        return x > -1 && y > -1 && x < 2 * maze.width() + 1 && y < 2 * maze.height() + 1;
    }

    Spot nearestWall(Maze maze) {
        Spot middle = nearestCell(maze).spot();
        double across = x - middle.x();
        double up = y - middle.y();
        return Math.abs(across) > Math.abs(up)
                ? new Spot(middle.x() + (across < 0 ? -1 : 1), middle.y())
                : new Spot(middle.x(), middle.y() + (up < 0 ? -1 : 1));
    }

    /** Only the middle of a wall counts, so that a shaky drag along a line leaves the walls across it alone. */
    Optional<Spot> touchedWall(Maze maze) {
        Spot wall = nearestWall(maze);
        return Math.abs(x - wall.x()) < REACH && Math.abs(y - wall.y()) < REACH ? Optional.of(wall) : Optional.empty();
    }

    Spot nearestPost(Maze maze) {
        return new Spot(2 * clamp(Math.rint(x / 2), maze.width()), 2 * clamp(Math.rint(y / 2), maze.height()));
    }

    /** The side on which it has left a post for the next, if it has. */
    Optional<Side> sideOf(Spot post) {
        double across = x - post.x();
        double up = y - post.y();
        if (Math.max(Math.abs(across), Math.abs(up)) < TOWARDS_NEXT_POST) {
            return Optional.empty();
        }
        return Optional.of(
                Math.abs(across) > Math.abs(up)
                        ? across < 0 ? Side.WEST : Side.EAST
                        : up < 0 ? Side.SOUTH : Side.NORTH);
    }

    double distanceTo(Pointer other) {
        return Math.hypot(other.x - x, other.y - y);
    }

    Pointer towards(Pointer other, double part) {
        return new Pointer(x + part * (other.x - x), y + part * (other.y - y));
    }

    private static int clamp(double value, int max) {
        return (int) Math.max(0, Math.min(max, value));
    }
}
