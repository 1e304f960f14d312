package mode13.maze.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a figure as PNG, large enough for paper. */
public final class Png implements Painter {
    private static final int PAGE_PIXELS = 1800;
    private static final int MIN_CELL_PIXELS = 12;
    private static final int MAX_CELL_PIXELS = 160;

    private final Graphics2D graphics;
    /** Pixels in a cell. */
    private final int scale;

    private Png(Graphics2D graphics, int scale) {
        this.graphics = graphics;
        this.scale = scale;
    }

    public static byte[] of(Figure figure) {
        int fitting = (int) (PAGE_PIXELS / Math.max(figure.width(), figure.height()));
        int scale = Math.max(MIN_CELL_PIXELS, Math.min(MAX_CELL_PIXELS, fitting));
        BufferedImage image = new BufferedImage(
                (int) (scale * figure.width()), (int) (scale * figure.height()), BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        figure.paint(new Png(graphics, scale));
        graphics.dispose();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    @Override
    public void use(Ink ink) {
        float[] dots = ink.dotSpacing() > 0 ? new float[] {0, pixels(ink.dotSpacing())} : null;
        graphics.setColor(new Color(ink.rgb()));
        graphics.setStroke(
                new BasicStroke(pixels(ink.width()), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dots, 0));
    }

    @Override
    public void line(double x1, double y1, double x2, double y2) {
        graphics.draw(new Line2D.Float(pixels(x1), pixels(y1), pixels(x2), pixels(y2)));
    }

    @Override
    public void box(double x, double y, double width, double height) {
        graphics.fill(new Rectangle2D.Float(pixels(x), pixels(y), pixels(width), pixels(height)));
    }

    @Override
    public void text(double x, double y, double size, String text) {
        graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, Math.round(pixels(size))));
        graphics.drawString(text, pixels(x) - graphics.getFontMetrics().stringWidth(text) / 2f, pixels(y));
    }

    private float pixels(double cells) {
        return (float) (cells * scale);
    }
}
