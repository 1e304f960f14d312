package mode13.dos.video;

import mode13.dos.rom.Bda;
import mode13.dos.rom.Rom;
import mode13.emulator.core.Board;
import mode13.emulator.vga.Planes;

/** A graphics mode, where characters are drawn from the font that vector 43h points at. */
abstract class GraphicsScreen extends Screen {
    /** With fewer than 256 colours, this bit of a colour asks for it to be XORed with the screen. */
    static final int XOR = 0x80;

    /** The bytes that eight pixels take. */
    final int cellBytes;

    GraphicsScreen(Mode mode, Board board, int cellBytes) {
        super(mode, board);
        this.cellBytes = cellBytes;
    }

    /** The linear address of a cell's part of a line of pixels. */
    abstract int addressOf(int page, int column, int y);

    /** Fills bytes with one colour. */
    abstract void fill(int address, int length, int colour);

    void copy(int from, int to, int length) {
        blocks.copy(from, to, length);
    }

    /** Draws one line of a glyph. */
    void draw(int page, int column, int y, int bits, int colour) {
        for (int i = 0; i < 8; i++) {
            plot(page, 8 * column + i, y, (bits << i & 0x80) != 0 ? colour : colour & XOR);
        }
    }

    private int height() {
        return Math.min(memory.read8(Bda.CHARACTER_HEIGHT), Planes.GLYPH_BYTES);
    }

    private int glyph(int character) {
        return mode.kind == Mode.Kind.CGA && character >= 128
                ? Rom.linear(memory.read32(Fonts.UPPER_HALF_VECTOR)) + (character - 128) * 8
                : Rom.linear(memory.read32(Fonts.FONT_VECTOR)) + character * height() & 0xFFFFF;
    }

    @Override
    void write(int page, int column, int row, int character, int colour) {
        int glyph = glyph(character);
        int height = height();
        for (int line = 0; line < height; line++) {
            draw(page, column, row * height + line, memory.read8(glyph + line & 0xFFFFF), colour);
        }
    }

    /** Finds the character whose glyph the cell shows. */
    @Override
    int read(int page, int column, int row) {
        int[] lines = new int[height()];
        for (int i = 0; i < 8 * lines.length; i++) {
            int lit = pixel(page, 8 * column + i % 8, row * lines.length + i / 8) == 0 ? 0 : 1;
            lines[i / 8] = lines[i / 8] << 1 | lit;
        }
        for (int character = 0; character < 256; character++) {
            int line = 0;
            while (line < lines.length && lines[line] == memory.read8(glyph(character) + line & 0xFFFFF)) {
                line++;
            }
            if (line == lines.length) {
                return character;
            }
        }
        return 0;
    }

    @Override
    void copyCells(int page, int column, int count, int fromRow, int toRow) {
        int height = height();
        for (int line = 0; line < height; line++) {
            int from = addressOf(page, column, fromRow * height + line);
            copy(from, addressOf(page, column, toRow * height + line), count * cellBytes);
        }
    }

    @Override
    void clearCells(int page, int column, int count, int row, int colour) {
        int height = height();
        for (int line = 0; line < height; line++) {
            fill(addressOf(page, column, row * height + line), count * cellBytes, colour);
        }
    }
}
