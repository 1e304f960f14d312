package mode13.maze;

/** What stands at one {@link Spot}. */
public enum Tile {
    OPEN,
    WALL,
    /** Opens for a player who has the key. */
    DOOR,
    INVISIBLE,
    /** A wall that a mouse has not explored. It blocks. */
    UNKNOWN
}
