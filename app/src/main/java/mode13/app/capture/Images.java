package mode13.app.capture;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import mode13.emulator.vga.Picture;

/** Prepares pictures for ImageIO. */
final class Images {
    private Images() {}

    static Rectangle whole(Picture picture) {
        return new Rectangle(picture.width(), picture.height());
    }

    /** A copy of a part. ImageIO's GIF writer takes the wrong pixels from a subimage. */
    static BufferedImage of(Picture picture, Rectangle area) {
        int[] palette = picture.palette();
        IndexColorModel colours = new IndexColorModel(8, palette.length, palette, 0, false, -1, DataBuffer.TYPE_BYTE);
        BufferedImage image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_BYTE_INDEXED, colours);
        byte[] from = picture.pixels();
        byte[] to = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        for (int y = 0; y < area.height; y++) {
            System.arraycopy(from, (area.y + y) * picture.width() + area.x, to, y * area.width, area.width);
        }
        return image;
    }

    /** Each pixel takes the nearest one's colour. */
    static Picture scaled(Picture picture, int width, int height) {
        if (picture.width() == width && picture.height() == height) {
            return picture;
        }
        byte[] pixels = new byte[width * height];
        for (int y = 0; y < height; y++) {
            int row = y * picture.height() / height;
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] = (byte) picture.index(x * picture.width() / width, row);
            }
        }
        return new Picture(width, pixels, picture.palette());
    }

    /** The part that has to be drawn over a picture of the same size. It is never empty, as no GIF picture can be. */
    static Rectangle changedArea(Picture before, Picture after) {
        if (!Arrays.equals(before.palette(), after.palette())) {
            return whole(after);
        }
        Rectangle area = new Rectangle(-1, -1);
        for (int y = 0; y < after.height(); y++) {
            int left = 0;
            int right = after.width();
            while (left < right && before.index(left, y) == after.index(left, y)) {
                left++;
            }
            while (left < right && before.index(right - 1, y) == after.index(right - 1, y)) {
                right--;
            }
            if (left < right) {
                area.add(new Rectangle(left, y, right - left, 1));
            }
        }
        return area.isEmpty() ? new Rectangle(1, 1) : area;
    }
}
