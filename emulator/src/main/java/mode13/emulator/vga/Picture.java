package mode13.emulator.vga;

/** What the monitor shows: a palette index for each pixel, row by row. It is immutable. */
public final class Picture {
    private final int width;
    private final byte[] pixels;
    private final int[] palette;

    /** Takes the arrays over. The palette holds 256 colours as 0xRRGGBB. */
    public Picture(int width, byte[] pixels, int[] palette) {
        this.width = width;
        this.pixels = pixels;
        this.palette = palette;
    }

    public int width() {
        return width;
    }

    public int height() {
        return pixels.length / width;
    }

    public int index(int x, int y) {
        return pixels[y * width + x] & 0xFF;
    }

    public int rgb(int x, int y) {
        return palette[index(x, y)];
    }

    public byte[] pixels() {
        return pixels.clone();
    }

    public int[] palette() {
        return palette.clone();
    }
}
