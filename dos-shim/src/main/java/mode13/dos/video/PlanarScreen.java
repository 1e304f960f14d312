package mode13.dos.video;

import mode13.emulator.core.Board;
import mode13.emulator.core.Mark;
import mode13.emulator.vga.Registers;
import mode13.emulator.vga.Vga;

/** The 16-colour modes. It draws through the graphics controller, and leaves that as a new mode would. */
final class PlanarScreen extends GraphicsScreen {
    private static final int COPY_LATCHES = 1;
    private static final int WRITE_COLOUR = 2;
    private static final int XOR_LATCHES = 0x18;

    private final Registers registers;

    PlanarScreen(Mode mode, Board board, Registers registers) {
        super(mode, board, 1);
        this.registers = registers;
    }

    private int offsetOf(int page, int column, int y) {
        return pageStart(page) + y * columns() + column;
    }

    @Override
    int addressOf(int page, int column, int y) {
        return Vga.WINDOW + (offsetOf(page, column, y) & 0xFFFF);
    }

    @Override
    void copy(int from, int to, int length) {
        registers.set(Registers.GRAPHICS_MODE, COPY_LATCHES);
        blocks.copy(from, to, length);
        registers.set(Registers.GRAPHICS_MODE, 0);
    }

    @Override
    void fill(int address, int length, int colour) {
        registers.set(Registers.GRAPHICS_MODE, WRITE_COLOUR);
        blocks.fill(address, length, colour);
        registers.set(Registers.GRAPHICS_MODE, 0);
    }

    @Override
    void draw(int page, int column, int y, int bits, int colour) {
        int offset = offsetOf(page, column, y);
        paint(offset, bits, colour);
        paint(offset, ~bits, colour & XOR);
    }

    @Override
    void plot(int page, int x, int y, int colour) {
        paint(offsetOf(page, x / 8, y), 0x80 >> x % 8, colour);
    }

    /** Intros run CX and DX far past the screen, and in DOSBox such pixels are lost. */
    private void paint(int offset, int bits, int colour) {
        if (offset < Vga.WINDOW_SIZE) {
            registers.set(Registers.BIT_MASK, bits);
            registers.set(Registers.ROTATE, (colour & XOR) != 0 ? XOR_LATCHES : 0);
            registers.set(Registers.GRAPHICS_MODE, WRITE_COLOUR);
            memory.read8(Vga.WINDOW + offset);
            memory.write8(Vga.WINDOW + offset, colour);
            registers.set(Registers.GRAPHICS_MODE, 0);
            registers.set(Registers.ROTATE, 0);
            registers.set(Registers.BIT_MASK, 0xFF);
        }
    }

    @Override
    int pixel(int page, int x, int y) {
        int colour = 0;
        for (int plane = 3; plane >= 0; plane--) {
            registers.set(Registers.READ_MAP, plane);
            colour = colour << 1 | memory.read8(addressOf(page, x / 8, y)) >> 7 - x % 8 & 1;
        }
        return colour;
    }

    /** Setting the mode has cleared the planes, so this is only for those who watch. */
    @Override
    void clearAll() {
        if (memory.has(Vga.WINDOW, Vga.WINDOW_SIZE, Mark.WATCH_WRITE)) {
            super.clearAll();
        }
    }
}
