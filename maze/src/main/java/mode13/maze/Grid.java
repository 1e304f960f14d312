package mode13.maze;

import java.util.Arrays;

/** The tiles of a maze while it is being made or changed. They start out open. */
public final class Grid {
    private static final Tile[] TILES = Tile.values();
    private static final byte WALL = (byte) Tile.WALL.ordinal();
    private static final byte DOOR = (byte) Tile.DOOR.ordinal();
    private static final byte INVISIBLE = (byte) Tile.INVISIBLE.ordinal();

    /** In cells. */
    final int width;

    final int height;
    private final byte[] tiles;

    public Grid(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > Maze.MAX_CELLS) {
            throw new IllegalArgumentException("a maze cannot be " + width + "x" + height);
        }
        this.width = width;
        this.height = height;
        tiles = new byte[(2 * width + 1) * (2 * height + 1)];
    }

    Grid copy() {
        Grid copy = new Grid(width, height);
        System.arraycopy(tiles, 0, copy.tiles, 0, tiles.length);
        return copy;
    }

    boolean hasSameTiles(Grid other) {
        return width == other.width && Arrays.equals(tiles, other.tiles);
    }

    /** Everything outside the grid is open. */
    Tile at(int x, int y) {
        boolean inside = x >= 0 && y >= 0 && x <= 2 * width && y <= 2 * height;
        return inside ? TILES[tiles[y * (2 * width + 1) + x]] : Tile.OPEN;
    }

    public void set(Spot spot, Tile tile) {
        set(spot.x(), spot.y(), tile);
    }

    /** Takes the coordinates of a {@link Spot}. */
    public void set(int x, int y, Tile tile) {
        tiles[y * (2 * width + 1) + x] = (byte) tile.ordinal();
    }

    /** Gives every post the tile of the walls that meet at it, for formats that say nothing of posts. */
    public Grid joinPosts() {
        for (int y = 0; y <= 2 * height; y += 2) {
            for (int x = 0; x <= 2 * width; x += 2) {
                joinPost(x, y);
            }
        }
        return this;
    }

    /** A wall or a door counts before an invisible wall. */
    void joinPost(int x, int y) {
        int row = 2 * width + 1;
        int at = y * row + x;
        int kinds = (x > 0 ? 1 << tiles[at - 1] : 0)
                | (x < 2 * width ? 1 << tiles[at + 1] : 0)
                | (y > 0 ? 1 << tiles[at - row] : 0)
                | (y < 2 * height ? 1 << tiles[at + row] : 0);
        tiles[at] = (kinds & (1 << WALL | 1 << DOOR)) != 0 ? WALL : (kinds & 1 << INVISIBLE) != 0 ? INVISIBLE : 0;
    }
}
