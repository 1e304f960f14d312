package mode13.maze.format;

import mode13.maze.Cell;
import mode13.maze.Ends;
import mode13.maze.Grid;
import mode13.maze.Maze;
import mode13.maze.Problem;
import mode13.maze.Side;
import mode13.maze.Tile;
import mode13.maze.Title;

/** Four wall bits for each cell, column by column from the south-west. Each inner wall is thus recorded twice. */
final class WallBits {
    static final int MASK = 0x0F;

    private static final Side[] SIDES = Side.values();

    private final int width;
    private final int height;
    private final byte[] cells;

    WallBits(int width, int height, byte[] cells) {
        this.width = width;
        this.height = height;
        this.cells = cells;
    }

    static byte[] of(Maze maze) {
        byte[] cells = new byte[maze.width() * maze.height()];
        for (int i = 0; i < cells.length; i++) {
            Cell cell = new Cell(i / maze.height(), i % maze.height());
            for (Side side : SIDES) {
                cells[i] |= (byte) (maze.at(cell.wall(side)) == Tile.OPEN ? 0 : side.bit());
            }
        }
        return cells;
    }

    /** A wall stands if either of its cells records it. */
    Maze toMaze(Findings findings) {
        Grid grid = new Grid(width, height);
        int before = findings.problems.size();
        for (int i = 0; i < width * height; i++) {
            readCell(new Cell(i / height, i % height), grid, findings);
        }
        if (findings.problems.size() > before) {
            findings.extras.add("the open side of each one-sided wall");
        }
        return new Maze(grid.joinPosts(), Ends.toCentre(width, height), Title.NONE);
    }

    private void readCell(Cell cell, Grid grid, Findings findings) {
        for (Side side : SIDES) {
            if (has(cell, side)) {
                grid.set(cell.wall(side), Tile.WALL);
                Cell next = cell.next(side);
                boolean inside = next.x() >= 0 && next.y() >= 0 && next.x() < width && next.y() < height;
                if (inside && !has(next, side.opposite())) {
                    findings.problems.add(Problem.at(
                            cell,
                            "its " + side + " wall is one-sided: cell " + next + " has no " + side.opposite()
                                    + " wall"));
                }
            }
        }
    }

    private boolean has(Cell cell, Side side) {
        return (cells[cell.x() * height + cell.y()] & side.bit()) != 0;
    }
}
