package mode13.dos.video;

import mode13.emulator.core.Board;
import mode13.emulator.vga.Vga;

/** Mode 13h: a byte for each pixel. A place beyond the screen wraps at 64 KB, which intros count on. */
final class ByteScreen extends GraphicsScreen {
    ByteScreen(Mode mode, Board board) {
        super(mode, board, 8);
    }

    private static int addressOf(int x, int y) {
        return Vga.WINDOW + (y * Vga.WIDTH + x & 0xFFFF);
    }

    @Override
    int addressOf(int page, int column, int y) {
        return addressOf(8 * column, y);
    }

    @Override
    int pageStart(int page) {
        return 0;
    }

    @Override
    void fill(int address, int length, int colour) {
        blocks.fill(address, length, colour);
    }

    @Override
    void draw(int page, int column, int y, int bits, int colour) {
        int address = addressOf(8 * column, y);
        for (int i = 0; i < 8; i++) {
            memory.write8(address + i, bits << 24 + i >> 31 & colour);
        }
    }

    @Override
    void plot(int page, int x, int y, int colour) {
        memory.write8(addressOf(x, y), colour);
    }

    @Override
    int pixel(int page, int x, int y) {
        return memory.read8(addressOf(x, y));
    }
}
