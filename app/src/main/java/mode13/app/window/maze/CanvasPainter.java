package mode13.app.window.maze;

import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import mode13.app.window.widgets.PixelView;
import mode13.maze.picture.Figure;
import mode13.maze.picture.Ink;
import mode13.maze.picture.Painter;

/** Paints a figure on a canvas. It leaves out what is off the canvas or too small to see, which keeps it quick. */
final class CanvasPainter implements Painter {
    private static final double SMALLEST_DOT = 0.8;
    private static final double SMALLEST_TEXT = 4;

    private final Canvas canvas;
    private final GraphicsContext graphics;
    private final Point2D origin;
    private final double scale;
    private final boolean light;

    private CanvasPainter(Canvas canvas, Point2D origin, double scale, boolean light) {
        this.canvas = canvas;
        this.graphics = canvas.getGraphicsContext2D();
        this.origin = origin;
        this.scale = scale;
        this.light = light;
    }

    /** Takes where the figure's corner goes, and the pixels in a cell. */
    static void paint(Figure figure, Canvas canvas, Point2D origin, double scale, boolean light) {
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        graphics.setLineCap(StrokeLineCap.ROUND);
        graphics.setTextAlign(TextAlignment.CENTER);
        figure.paint(new CanvasPainter(canvas, origin, scale, light));
    }

    @Override
    public void use(Ink ink) {
        Color colour = PixelView.colour(light ? ink.rgb() : onDark(ink));
        graphics.setFill(colour);
        graphics.setStroke(colour);
        graphics.setLineWidth(ink.width() * scale);
        graphics.setLineDashes(
                ink.dotSpacing() > 0 ? new double[] {0.1, ink.dotSpacing() * scale - 0.1} : new double[0]);
    }

    private static int onDark(Ink ink) {
        return switch (ink) {
            case START -> 0x1F4A7A;
            case GOAL -> 0x1C5A2E;
            case FILLED -> 0x30363D;
            case UNKNOWN, POST -> 0x6E7681;
            case INVISIBLE -> 0xBC8CFF;
            case DOOR -> 0xF0A030;
            case WALL, MARK -> 0xE6EDF3;
            case ROUTE -> 0xFF6A69;
            case LEGEND -> 0x8B949E;
        };
    }

    @Override
    public void line(double x1, double y1, double x2, double y2) {
        if (!shows(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2))) {
            return;
        }
        double width = graphics.getLineWidth();
        if (x1 != x2 || y1 != y2) {
            graphics.strokeLine(across(x1), down(y1), across(x2), down(y2));
        } else if (width >= SMALLEST_DOT) {
            graphics.fillOval(across(x1) - width / 2, down(y1) - width / 2, width, width);
        }
    }

    /** On whole pixels, or seams would show between neighbours. */
    @Override
    public void box(double x, double y, double width, double height) {
        double left = Math.rint(across(x));
        double top = Math.rint(down(y));
        graphics.fillRect(left, top, Math.rint(across(x + width)) - left, Math.rint(down(y + height)) - top);
    }

    @Override
    public void text(double x, double y, double size, String text) {
        if (size * scale >= SMALLEST_TEXT && shows(x - size, y - size, x + size, y)) {
            graphics.setFont(Font.font(Math.rint(size * scale)));
            graphics.fillText(text, across(x), down(y));
        }
    }

    private boolean shows(double left, double top, double right, double bottom) {
        return across(right + 1) > 0
                && down(bottom + 1) > 0
                && across(left - 1) < canvas.getWidth()
                && down(top - 1) < canvas.getHeight();
    }

    private double across(double x) {
        return origin.getX() + x * scale;
    }

    private double down(double y) {
        return origin.getY() + y * scale;
    }
}
