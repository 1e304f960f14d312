package mode13.maze.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Writes a figure as SVG, at a size that fits A4 and Letter paper. */
public final class Svg implements Painter {
    /** Drawing units in a cell. */
    private static final int UNITS = 100;

    private static final double MAX_MILLIMETRES = 180;
    private static final double MAX_CELL_MILLIMETRES = 20;

    private final StringBuilder out = new StringBuilder();
    /** The lines of the ink in use. */
    private final StringBuilder path = new StringBuilder();

    private Ink ink = Ink.WALL;

    private Svg() {}

    public static byte[] of(Figure figure) {
        double scale = Math.min(MAX_CELL_MILLIMETRES, MAX_MILLIMETRES / Math.max(figure.width(), figure.height()));
        Svg svg = new Svg();
        svg.add(
                """
                <?xml version="1.0" encoding="UTF-8"?>
                <svg xmlns="http://www.w3.org/2000/svg" width="%smm" height="%smm" viewBox="0 0 %s %s"
                     font-family="sans-serif" text-anchor="middle" stroke-linecap="round">
                <title>%s</title>
                <rect width="%3$s" height="%4$s" fill="#ffffff"/>""",
                Math.round(scale * figure.width()),
                Math.round(scale * figure.height()),
                units(figure.width()),
                units(figure.height()),
                escape(figure.caption()));
        figure.paint(svg);
        svg.endPath();
        svg.add("</svg>");
        return svg.out.toString().getBytes(UTF_8);
    }

    @Override
    public void use(Ink next) {
        endPath();
        ink = next;
    }

    @Override
    public void line(double x1, double y1, double x2, double y2) {
        path.append('M').append(units(x1)).append(' ').append(units(y1));
        path.append('L').append(units(x2)).append(' ').append(units(y2));
    }

    @Override
    public void box(double x, double y, double width, double height) {
        add(
                "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" fill=\"#%06x\"/>",
                units(x), units(y), units(width), units(height), ink.rgb());
    }

    @Override
    public void text(double x, double y, double size, String text) {
        add(
                "<text x=\"%s\" y=\"%s\" font-size=\"%s\" fill=\"#%06x\">%s</text>",
                units(x), units(y), Math.max(1, units(size)), ink.rgb(), escape(text));
    }

    private void endPath() {
        if (!path.isEmpty()) {
            String dots = ink.dotSpacing() > 0 ? " stroke-dasharray=\"1 " + (units(ink.dotSpacing()) - 1) + "\"" : "";
            add(
                    "<path fill=\"none\" stroke=\"#%06x\" stroke-width=\"%s\"%s d=\"%s\"/>",
                    ink.rgb(), units(ink.width()), dots, path);
            path.setLength(0);
        }
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be this module's only dependency.
    private void add(String format, Object... values) {
        out.append(format.formatted(values)).append('\n');
    }

    private static long units(double cells) {
        return Math.round(cells * UNITS);
    }

    /** XML has no way to write most control characters, so they become spaces. */
    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]", " ");
    }
}
