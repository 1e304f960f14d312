package mode13.dos.video;

import mode13.emulator.core.Board;

/** Modes 4 to 6: one or two bits for each pixel, with the odd lines 8 KB after the even ones. */
final class CgaScreen extends GraphicsScreen {
    private static final int LINE_BYTES = 80;
    private static final int BANK = 0x2000;

    private final int mask;

    CgaScreen(Mode mode, Board board) {
        super(mode, board, LINE_BYTES / mode.columns);
        mask = (1 << cellBytes) - 1;
    }

    private int byteAt(int x, int y) {
        return mode.window() + (y % 2 * BANK + y / 2 * LINE_BYTES + x * cellBytes / 8 & 0xFFFF);
    }

    private int shiftOf(int x) {
        return 8 - cellBytes - x * cellBytes % 8;
    }

    @Override
    int addressOf(int page, int column, int y) {
        return byteAt(8 * column, y);
    }

    @Override
    int pageStart(int page) {
        return 0;
    }

    @Override
    void fill(int address, int length, int colour) {
        blocks.fill(address, length, (colour & mask) * (0xFF / mask));
    }

    @Override
    void draw(int page, int column, int y, int bits, int colour) {
        // With two colours, text is always lit.
        super.draw(page, column, y, bits, mask == 1 ? colour | 1 : colour);
    }

    @Override
    void plot(int page, int x, int y, int colour) {
        int kept = memory.read8(byteAt(x, y)) & ((colour & XOR) != 0 ? 0xFF : ~(mask << shiftOf(x)));
        memory.write8(byteAt(x, y), kept ^ (colour & mask) << shiftOf(x));
    }

    @Override
    int pixel(int page, int x, int y) {
        return memory.read8(byteAt(x, y)) >> shiftOf(x) & mask;
    }
}
