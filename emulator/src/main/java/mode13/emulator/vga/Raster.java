package mode13.emulator.vga;

/**
 * The shape of the picture, as the registers stand now. It is the monitor's own dots and lines, so that its pixels are
 * square, halved where the mode doubles both: 320x200 for mode 13h, and 640x400 for text.
 */
final class Raster {
    /** How video memory is turned into colours. */
    enum Format {
        TEXT,
        CGA_2,
        CGA_4,
        PLANAR,
        UNCHAINED,
        CHAINED
    }

    final Format format;
    final int width;
    final int height;
    /** The pixels that one CRTC address holds. */
    final int cellWidth;

    private final Registers registers;
    private final int dotsPerPixel;
    private final int scanDoubling;
    private final int rowLines;
    private final int scale;
    private final int textWindow;

    Raster(Registers registers, boolean chained) {
        this.registers = registers;
        format = formatOf(registers, chained);
        cellWidth = format == Format.CHAINED || format == Format.UNCHAINED ? 4 : 8;
        dotsPerPixel = (registers.has(Registers.CLOCKING, 8) ? 16 : 8) / cellWidth;
        scanDoubling = registers.has(Registers.MAX_SCAN_LINE, 0x80) ? 2 : 1;
        rowLines = (registers.get(Registers.MAX_SCAN_LINE) & 0x1F) + 1;
        boolean rowLinesDiffer = format == Format.TEXT || format == Format.CGA_2 || format == Format.CGA_4;
        scale = dotsPerPixel > 1 && scanDoubling * (rowLinesDiffer ? 1 : rowLines) % 2 == 0 ? 2 : 1;
        width = (registers.get(Registers.LAST_COLUMN) + 1) * cellWidth * dotsPerPixel / scale;
        int lastLine =
                registers.get(Registers.LAST_LINE) | bit(Registers.OVERFLOW, 1) << 8 | bit(Registers.OVERFLOW, 6) << 9;
        height = lastLine / scale + 1;
        textWindow = (registers.get(Registers.MEMORY_MAP) >> 2 & 3) == 2 ? Vga.MONO_WINDOW : Vga.COLOUR_WINDOW;
    }

    private static Format formatOf(Registers registers, boolean chained) {
        if (!registers.has(Registers.ATTRIBUTE_MODE, 1)) {
            return Format.TEXT;
        } else if (registers.has(Registers.GRAPHICS_MODE, 0x40)) {
            return chained ? Format.CHAINED : Format.UNCHAINED;
        } else if (registers.has(Registers.GRAPHICS_MODE, 0x20)) {
            return Format.CGA_4;
        }
        return registers.has(Registers.MEMORY_MAP, 8) ? Format.CGA_2 : Format.PLANAR;
    }

    private int bit(int register, int bit) {
        return registers.get(register) >> bit & 1;
    }

    /** How many pixels of the picture one pixel of video memory covers from side to side. */
    int stretch() {
        return dotsPerPixel / scale;
    }

    /**
     * Where a line of the picture comes from.
     *
     * @param cell the CRTC address of its start
     * @param inRow which line of its character row it is
     * @param skipped the pixels that panning takes off its left end
     */
    record Line(int cell, int inRow, int skipped) {}

    Line line(int y) {
        int split = registers.get(Registers.LINE_COMPARE)
                | bit(Registers.OVERFLOW, 4) << 8
                | bit(Registers.MAX_SCAN_LINE, 6) << 9;
        boolean below = y * scale > split;
        int line = below
                ? (y * scale - split - 1) / scanDoubling
                : y * scale / scanDoubling + (registers.get(Registers.PRESET_LINE) & 0x1F);
        int start = below ? 0 : registers.getWord(Registers.START_ADDRESS);
        int panning = below && registers.has(Registers.ATTRIBUTE_MODE, 0x20) ? 0 : registers.get(Registers.PANNING) & 7;
        return new Line(
                start + line / rowLines * 2 * registers.get(Registers.PITCH), line % rowLines, panning * cellWidth / 8);
    }

    /** The linear address of the byte that holds a pixel, counted from the line's first cell. */
    int addressOf(Line line, int pixel) {
        int cell = line.cell + pixel / cellWidth;
        // The CGA keeps its odd lines 8 KB after its even ones.
        int bank = Vga.COLOUR_WINDOW + (line.inRow & 1) * 0x2000;
        return switch (format) {
            case TEXT -> textWindow + (2 * cell & 0x7FFF);
            case CGA_2 -> bank + (cell & 0x1FFF);
            case CGA_4 -> bank + (2 * line.cell + pixel / 4 & 0x1FFF);
            case PLANAR, UNCHAINED -> Vga.WINDOW + (cell & 0xFFFF);
            case CHAINED -> Vga.WINDOW + (4 * line.cell + pixel & 0xFFFF);
        };
    }
}
