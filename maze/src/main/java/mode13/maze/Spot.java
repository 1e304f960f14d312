package mode13.maze;

/** A place in the grid of tiles: a cell where x and y are odd, a post where both are even, and else a wall. */
public record Spot(int x, int y) {
    public boolean isCell() {
        return (x & y & 1) == 1;
    }

    public boolean isPost() {
        return ((x | y) & 1) == 0;
    }

    public boolean isWall() {
        return ((x ^ y) & 1) == 1;
    }

    /** Whether a wall here runs from west to east. */
    public boolean isHorizontal() {
        return (y & 1) == 0;
    }

    /** The cell that is here, or to the north-east of here. */
    public Cell cell() {
        return new Cell(x / 2, y / 2);
    }

    public Spot next(Side side) {
        return new Spot(x + side.dx, y + side.dy);
    }
}
