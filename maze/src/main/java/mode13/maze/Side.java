package mode13.maze;

import java.util.Locale;

/** The sides of a cell, in the order of their bits in a micromouse file. */
public enum Side {
    NORTH(0, 1),
    EAST(1, 0),
    SOUTH(0, -1),
    WEST(-1, 0);

    private static final Side[] SIDES = values();

    final int dx;
    final int dy;

    Side(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    public int bit() {
        return 1 << ordinal();
    }

    public Side opposite() {
        return SIDES[ordinal() ^ 2];
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
