package mode13.maze;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A maze with its start, goals and title. It is immutable. */
public final class Maze {
    /** The most cells on a side. */
    public static final int MAX_CELLS = 256;

    private final Grid grid;
    private final Ends ends;
    private final Title title;

    public Maze(Grid grid, Ends ends, Title title) {
        this.grid = grid.copy();
        this.ends = ends;
        this.title = title;
        boolean inside = contains(ends.start());
        for (Cell goal : ends.goals()) {
            inside &= contains(goal);
        }
        if (!inside) {
            throw new IllegalArgumentException("a route " + ends + " would leave the maze");
        }
    }

    /** A micromouse maze with only its outer walls. */
    public static Maze empty(int width, int height) {
        Grid grid = new Grid(width, height);
        for (int x = 0; x <= 2 * width; x++) {
            grid.set(x, 0, Tile.WALL);
            grid.set(x, 2 * height, Tile.WALL);
        }
        for (int y = 0; y <= 2 * height; y++) {
            grid.set(0, y, Tile.WALL);
            grid.set(2 * width, y, Tile.WALL);
        }
        return new Maze(grid, Ends.toCentre(width, height), Title.NONE);
    }

    public int width() {
        return grid.width;
    }

    public int height() {
        return grid.height;
    }

    /** Such as "16x16". */
    public String size() {
        return width() + "x" + height();
    }

    public Ends ends() {
        return ends;
    }

    public Title title() {
        return title;
    }

    /** A copy of the tiles, to change many at once. */
    public Grid grid() {
        return grid.copy();
    }

    public boolean contains(Cell cell) {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < width() && cell.y() < height();
    }

    public boolean contains(Spot spot) {
        return spot.x() >= 0 && spot.y() >= 0 && spot.x() <= 2 * width() && spot.y() <= 2 * height();
    }

    public Tile at(Spot spot) {
        return at(spot.x(), spot.y());
    }

    Tile at(int x, int y) {
        return grid.at(x, y);
    }

    /** Every spot, row by row from the south. */
    public List<Spot> spots() {
        List<Spot> spots = new ArrayList<>();
        for (int y = 0; y <= 2 * height(); y++) {
            for (int x = 0; x <= 2 * width(); x++) {
                spots.add(new Spot(x, y));
            }
        }
        return spots;
    }

    /** Changes a tile. A wall changes together with the posts at its ends. */
    public Maze with(Spot spot, Tile tile) {
        if (at(spot) == tile) {
            return this;
        }
        Grid changed = grid();
        changed.set(spot, tile);
        for (Side side : Side.values()) {
            Spot next = spot.next(side);
            if (next.isPost()) {
                changed.joinPost(next.x(), next.y());
            }
        }
        return with(changed);
    }

    public Maze with(Grid newGrid) {
        return new Maze(newGrid, ends, title);
    }

    public Maze with(Ends newEnds) {
        return new Maze(grid, newEnds, title);
    }

    public Maze with(Title newTitle) {
        return new Maze(grid, ends, newTitle);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Maze maze
                && grid.hasSameTiles(maze.grid)
                && ends.equals(maze.ends)
                && title.equals(maze.title);
    }

    @Override
    public int hashCode() {
        return Objects.hash(width(), height(), ends, title);
    }

    @Override
    public String toString() {
        return size() + ", " + ends;
    }
}
