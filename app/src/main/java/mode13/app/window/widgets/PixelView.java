package mode13.app.window.widgets;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import mode13.app.window.model.Pointing;
import mode13.emulator.vga.Picture;
import mode13.emulator.vga.Vga;

/**
 * A picture in crisp pixels, as large as fits. Each pixel is repeated a whole number of times here, and the toolkit
 * stretches only the rest: it would blur a picture that it scaled all the way.
 */
public final class PixelView extends Region {
    private static final int OPAQUE = 0xFF000000;
    /** Beyond this width, repeating pixels costs more than it sharpens. */
    private static final int WIDEST = 1920;
    /** A whole scale is taken if it is at least this part of the largest that fits. */
    private static final double WHOLE_ENOUGH = 0.88;

    private static final double MONITOR = 4.0 / 3;

    private final ImageView view = new ImageView();
    private final ObjectProperty<Bounds> area = new SimpleObjectProperty<>(new BoundingBox(0, 0, 0, 0));
    private Picture picture = new Picture(1, new byte[1], new int[256]);
    private boolean fourByThree;
    private PixelBuffer<IntBuffer> buffer = allocate(1, 1);
    private byte[] drawnPixels = {};
    private int[] drawnPalette = {};

    public PixelView() {
        getChildren().add(view);
        setMinSize(0, 0);
        setPrefSize(Vga.WIDTH, Vga.HEIGHT);
    }

    public static Color colour(int rgb) {
        return Color.rgb(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF);
    }

    public void show(Picture next) {
        boolean resized = next.width() != picture.width() || next.height() != picture.height();
        picture = next;
        if (resized) {
            drawnPixels = new byte[0];
            requestLayout();
        } else {
            draw();
        }
    }

    /** Stretches the picture as a monitor does, instead of keeping its pixels square. */
    public void setFourByThree(boolean on) {
        fourByThree = on;
        requestLayout();
    }

    /** Where the picture is in this region. */
    public ObservableValue<Bounds> areaProperty() {
        return area;
    }

    /** The pixel at a point of this region, if there is one. */
    public Optional<Pointing.Spot> spotAt(double x, double y) {
        Bounds bounds = area.get();
        int column = (int) Math.floor((x - bounds.getMinX()) / bounds.getWidth() * picture.width());
        int row = (int) Math.floor((y - bounds.getMinY()) / bounds.getHeight() * picture.height());
        boolean inside = column >= 0 && column < picture.width() && row >= 0 && row < picture.height();
        return inside ? Optional.of(new Pointing.Spot(column, row)) : Optional.empty();
    }

    public Point2D centreOf(Pointing.Spot spot) {
        Bounds bounds = area.get();
        return new Point2D(
                bounds.getMinX() + (spot.x() + 0.5) * bounds.getWidth() / picture.width(),
                bounds.getMinY() + (spot.y() + 0.5) * bounds.getHeight() / picture.height());
    }

    @Override
    protected void layoutChildren() {
        double density = getScene().getWindow().getRenderScaleX();
        double shape = fourByThree ? MONITOR : (double) picture.width() / picture.height();
        double scale = Math.min(getWidth(), getHeight() * shape) * density / picture.width();
        if (Math.floor(scale + 1e-6) >= WHOLE_ENOUGH * scale) {
            scale = Math.floor(scale + 1e-6);
        }
        double width = scale * picture.width() / density;
        double height = width / shape;
        view.setFitWidth(Math.max(1, width));
        view.setFitHeight(Math.max(1, height));
        view.relocate(snapPositionX((getWidth() - width) / 2), snapPositionY((getHeight() - height) / 2));
        int wide = repeated(picture.width(), width * density);
        int high = repeated(picture.height(), height * density);
        if (wide != buffer.getWidth() || high != buffer.getHeight()) {
            buffer = allocate(wide, high);
            drawnPixels = new byte[0];
            view.setImage(new WritableImage(buffer));
        }
        draw();
        area.set(view.getBoundsInParent());
    }

    private static int repeated(int pixels, double room) {
        return pixels * Math.max(1, Math.min(WIDEST / pixels, (int) Math.ceil(room / pixels - 1e-6)));
    }

    private static PixelBuffer<IntBuffer> allocate(int width, int height) {
        return new PixelBuffer<>(
                width, height, IntBuffer.allocate(width * height), PixelFormat.getIntArgbPreInstance());
    }

    private void draw() {
        byte[] pixels = picture.pixels();
        int[] palette = picture.palette();
        boolean fits = buffer.getWidth() % picture.width() == 0 && buffer.getHeight() % picture.height() == 0;
        if (fits && !(Arrays.equals(pixels, drawnPixels) && Arrays.equals(palette, drawnPalette))) {
            buffer.updateBuffer(target -> {
                enlarge(pixels, palette, target.getBuffer().array());
                return null;
            });
            drawnPixels = pixels;
            drawnPalette = palette;
        }
    }

    private void enlarge(byte[] pixels, int[] palette, int[] out) {
        int stride = buffer.getWidth();
        int across = stride / picture.width();
        int down = buffer.getHeight() / picture.height();
        for (int y = 0; y < picture.height(); y++) {
            int start = y * down * stride;
            int at = start;
            for (int x = 0; x < picture.width(); x++) {
                int argb = OPAQUE | palette[pixels[y * picture.width() + x] & 0xFF];
                for (int copy = 0; copy < across; copy++) {
                    out[at++] = argb;
                }
            }
            for (int copy = 1; copy < down; copy++) {
                System.arraycopy(out, start, out, start + copy * stride, stride);
            }
        }
    }
}
