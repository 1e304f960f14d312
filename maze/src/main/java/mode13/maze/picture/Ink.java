package mode13.maze.picture;

/** What a shape stands for, and how it looks on paper. Inks are painted in this order. Lengths are in cells. */
public enum Ink {
    START(0xCDE8FF, 0, 0),
    GOAL(0xC9F0C9, 0, 0),
    /** A cell that has something in it in a MIDI Maze file. It does not block. */
    FILLED(0xDDDDDD, 0.4, 0),
    UNKNOWN(0xBBBBBB, 0.06, 0.2),
    INVISIBLE(0x8250DF, 0.1, 0.2),
    DOOR(0xD97A00, 0.2, 0),
    POST(0x999999, 0.1, 0),
    WALL(0x111111, 0.12, 0),
    ROUTE(0xD1242F, 0.14, 0),
    /** The letters in the start and the goals. */
    MARK(0x111111, 0, 0),
    /** The numbers of rows and columns, and the caption. */
    LEGEND(0x555555, 0, 0);

    private final int rgb;
    private final double width;
    private final double dotSpacing;

    Ink(int rgb, double width, double dotSpacing) {
        this.rgb = rgb;
        this.width = width;
        this.dotSpacing = dotSpacing;
    }

    public int rgb() {
        return rgb;
    }

    /** Of its lines, which have round ends. */
    public double width() {
        return width;
    }

    /** Its lines are dotted if this is over 0. */
    public double dotSpacing() {
        return dotSpacing;
    }
}
