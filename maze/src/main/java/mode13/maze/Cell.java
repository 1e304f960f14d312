package mode13.maze;

/** A cell: x counts from the west and y from the south. */
public record Cell(int x, int y) {
    public Cell next(Side side) {
        return new Cell(x + side.dx, y + side.dy);
    }

    public Spot spot() {
        return new Spot(2 * x + 1, 2 * y + 1);
    }

    public Spot wall(Side side) {
        return spot().next(side);
    }

    // Written out, because a record's own methods take tens of milliseconds to link in a cold JVM.
    @Override
    public boolean equals(Object other) {
        return other instanceof Cell cell && cell.x == x && cell.y == y;
    }

    @Override
    public int hashCode() {
        return x * Maze.MAX_CELLS + y;
    }

    @Override
    public String toString() {
        return x + "," + y;
    }
}
