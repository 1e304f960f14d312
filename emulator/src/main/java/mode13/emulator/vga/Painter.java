package mode13.emulator.vga;

/** Turns video memory into the DAC index of each pixel, for one frame. */
final class Painter {
    private static final int BLINK_ENABLED = 8;
    private static final int CURSOR_OFF = 0x20;
    private static final int CURSOR_BLINK_FRAMES = 8;
    private static final int TEXT_BLINK_FRAMES = 16;

    private final Raster raster;
    private final Registers registers;
    private final Planes planes;
    private final byte[] ram;
    private final long frame;
    private final byte[] colours = new byte[16];
    /** One line of video memory's pixels, with room for panning. */
    private final byte[] source;

    Painter(Raster raster, Registers registers, Planes planes, byte[] ram, long frame) {
        this.raster = raster;
        this.registers = registers;
        this.planes = planes;
        this.ram = ram;
        this.frame = frame;
        source = new byte[raster.width / raster.stretch() + raster.cellWidth];
        int select = registers.get(Registers.COLOUR_SELECT) << 4;
        int selectedBits = registers.has(Registers.ATTRIBUTE_MODE, 0x80) ? 0xF0 : 0xC0;
        for (int colour = 0; colour < colours.length; colour++) {
            int entry = registers.get(Registers.ATTRIBUTES + (colour & registers.get(Registers.PLANE_ENABLE)));
            colours[colour] = (byte) (entry & ~selectedBits | select & selectedBits);
        }
    }

    byte[] paint() {
        byte[] pixels = new byte[raster.width * raster.height];
        int stretch = raster.stretch();
        for (int y = 0; y < raster.height; y++) {
            Raster.Line line = raster.line(y);
            fetch(line);
            if (stretch == 1) {
                System.arraycopy(source, line.skipped(), pixels, y * raster.width, raster.width);
            } else {
                for (int x = 0; x < raster.width; x++) {
                    pixels[y * raster.width + x] = source[line.skipped() + x / stretch];
                }
            }
        }
        return pixels;
    }

    private void fetch(Raster.Line line) {
        if (raster.format == Raster.Format.CHAINED) {
            int start = raster.addressOf(line, 0);
            int beforeWrap = Math.min(source.length, Vga.WINDOW + Vga.WINDOW_SIZE - start);
            System.arraycopy(ram, start, source, 0, beforeWrap);
            System.arraycopy(ram, Vga.WINDOW, source, beforeWrap, source.length - beforeWrap);
            return;
        }
        for (int x = 0; x < source.length; x += raster.cellWidth) {
            int address = raster.addressOf(line, x);
            switch (raster.format) {
                case TEXT -> character(x, address, line.inRow());
                case CGA_2 -> twoColours(x, ram[address], 1, 0);
                case CGA_4 -> fourColours(x, ram[address] << 8 | ram[address + 1] & 0xFF);
                case PLANAR -> sixteenColours(x, planes.at(address));
                default -> {
                    for (int plane = 0; plane < 4; plane++) {
                        source[x + plane] = (byte) (planes.at(address) >> 8 * plane);
                    }
                }
            }
        }
    }

    private void character(int x, int address, int inRow) {
        int attribute = ram[address + 1] & 0xFF;
        // Bit 3 of the attribute chooses between two fonts, whose numbers are scattered over one register.
        int fonts = registers.get(Registers.FONT_SELECT);
        int font = (attribute & 8) == 0 ? fonts & 3 | fonts >> 2 & 4 : fonts >> 2 & 3 | fonts >> 3 & 4;
        int bits = planes.glyphLine(font, ram[address] & 0xFF, inRow);
        if (attribute >= 0x80 && registers.has(Registers.ATTRIBUTE_MODE, BLINK_ENABLED)) {
            attribute &= 0x7F;
            bits = frame / TEXT_BLINK_FRAMES % 2 == 0 ? bits : 0;
        }
        twoColours(x, showsCursor(address, inRow) ? 0xFF : bits, attribute & 15, attribute >> 4);
    }

    private boolean showsCursor(int address, int inRow) {
        return inRow >= (registers.get(Registers.CURSOR_START) & 0x1F)
                && inRow <= (registers.get(Registers.CURSOR_END) & 0x1F)
                && !registers.has(Registers.CURSOR_START, CURSOR_OFF)
                && registers.getWord(Registers.CURSOR_ADDRESS) == (address & 0x7FFF) / 2
                && frame / CURSOR_BLINK_FRAMES % 2 == 0;
    }

    private void twoColours(int x, int bits, int foreground, int background) {
        for (int i = 0; i < 8; i++) {
            source[x + i] = colours[(bits << i & 0x80) != 0 ? foreground : background];
        }
    }

    private void fourColours(int x, int pairs) {
        for (int i = 0; i < 8; i++) {
            source[x + i] = colours[pairs >> 14 - 2 * i & 3];
        }
    }

    private void sixteenColours(int x, int fourPlanes) {
        for (int i = 0; i < 8; i++) {
            int bits = fourPlanes >> 7 - i;
            source[x + i] = colours[bits & 1 | bits >> 7 & 2 | bits >> 14 & 4 | bits >> 21 & 8];
        }
    }
}
