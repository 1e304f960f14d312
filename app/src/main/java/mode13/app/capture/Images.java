package mode13.app.capture;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import mode13.emulator.vga.Picture;

/** Hands pictures to ImageIO. */
final class Images {
    private Images() {}

    /** An indexed image of any size. Where that is not the picture's own, each pixel takes the nearest one's colour. */
    static BufferedImage of(Picture picture, int width, int height) {
        int[] palette = picture.palette();
        IndexColorModel colours = new IndexColorModel(8, palette.length, palette, 0, false, -1, DataBuffer.TYPE_BYTE);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, colours);
        byte[] pixels = new byte[width * height];
        for (int y = 0; y < height; y++) {
            int row = y * picture.height() / height;
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] = (byte) picture.index(x * picture.width() / width, row);
            }
        }
        image.getRaster().setDataElements(0, 0, width, height, pixels);
        return image;
    }
}
