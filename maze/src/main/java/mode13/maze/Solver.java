package mode13.maze;

import java.util.ArrayList;
import java.util.List;

/** Finds a shortest route as a micromouse does: it floods the maze from the goals, then walks downhill. */
public final class Solver {
    private static final Side[] SIDES = Side.values();

    private final Maze maze;
    private final boolean throughDoors;
    private final int width;
    /** For each cell, 1 plus the moves to the nearest goal, or 0 while it is dry. */
    private final int[] level;

    private Solver(Maze maze, boolean throughDoors) {
        this.maze = maze;
        this.throughDoors = throughDoors;
        width = maze.width();
        level = new int[width * maze.height()];
    }

    /** A route that may pass doors. */
    public static Route solve(Maze maze) {
        return solve(maze, true);
    }

    public static Route solve(Maze maze, boolean throughDoors) {
        Solver solver = new Solver(maze, throughDoors);
        solver.flood();
        return solver.walkDownhill();
    }

    private void flood() {
        int[] queue = new int[level.length];
        int end = 0;
        for (Cell goal : maze.ends().goals()) {
            level[index(goal)] = 1;
            queue[end++] = index(goal);
        }
        for (int i = 0; i < end; i++) {
            for (Side side : SIDES) {
                int next = step(queue[i], side);
                if (level[next] == 0) {
                    level[next] = level[queue[i]] + 1;
                    queue[end++] = next;
                }
            }
        }
    }

    /** Keeps its heading where it can, so that a route over open ground does not zigzag. */
    private Route walkDownhill() {
        int here = index(maze.ends().start());
        if (level[here] == 0) {
            return Route.NONE;
        }
        List<Cell> cells = new ArrayList<>(List.of(maze.ends().start()));
        int heading = 0;
        while (level[here] > 1) {
            int next = step(here, SIDES[heading]);
            if (level[next] < level[here]) {
                here = next;
                cells.add(new Cell(here % width, here / width));
            } else {
                heading = (heading + 1) % SIDES.length;
            }
        }
        return new Route(List.copyOf(cells));
    }

    /** The cell that a move leads to, or the same cell if the way is barred. As in MIDI Maze, only walls bar. */
    private int step(int cell, Side side) {
        int x = cell % width * 2 + 1;
        int y = cell / width * 2 + 1;
        int nextX = x + 2 * side.dx;
        int nextY = y + 2 * side.dy;
        Tile wall = maze.at(x + side.dx, y + side.dy);
        boolean free = wall == Tile.OPEN || (wall == Tile.DOOR && throughDoors);
        boolean inside = nextX > 0 && nextY > 0 && nextX < 2 * width && nextY < 2 * maze.height();
        return free && inside ? cell + side.dx + side.dy * width : cell;
    }

    private int index(Cell cell) {
        return cell.y() * width + cell.x();
    }
}
