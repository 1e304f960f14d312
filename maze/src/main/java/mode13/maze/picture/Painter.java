package mode13.maze.picture;

/** Something that a {@link Figure} can be painted on. Lengths are in cells, and y grows downwards. */
public interface Painter {
    /** Chooses the ink for what follows. */
    void use(Ink ink);

    /** A line without length is a dot. */
    void line(double x1, double y1, double x2, double y2);

    void box(double x, double y, double width, double height);

    /** Centred on x, with its baseline at y. */
    void text(double x, double y, double size, String text);
}
