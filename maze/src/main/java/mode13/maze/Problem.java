package mode13.maze;

import java.util.ArrayList;
import java.util.List;

/** Something that is wrong with a maze or its file, and where. */
public record Problem(String place, String text) {
    public static Problem at(Cell cell, String text) {
        return new Problem("cell " + cell, text);
    }

    /** What is wrong with the maze itself, whatever its format: gaps in the outer wall, and the lack of a route. */
    public static List<Problem> in(Maze maze) {
        List<Problem> problems = new ArrayList<>();
        for (int x = 0; x < maze.width(); x++) {
            checkOuterWall(maze, new Cell(x, 0), Side.SOUTH, problems);
            checkOuterWall(maze, new Cell(x, maze.height() - 1), Side.NORTH, problems);
        }
        for (int y = 0; y < maze.height(); y++) {
            checkOuterWall(maze, new Cell(0, y), Side.WEST, problems);
            checkOuterWall(maze, new Cell(maze.width() - 1, y), Side.EAST, problems);
        }
        if (!Solver.solve(maze).exists()) {
            Ends ends = maze.ends();
            problems.add(at(ends.start(), "no route from this start to the goal at " + ends.describeGoals()));
        }
        return problems;
    }

    private static void checkOuterWall(Maze maze, Cell cell, Side side, List<Problem> problems) {
        if (maze.at(cell.wall(side)) == Tile.OPEN) {
            problems.add(at(cell, "the outer wall on its " + side + " side is missing"));
        }
    }

    @Override
    public String toString() {
        return place + ": " + text;
    }
}
