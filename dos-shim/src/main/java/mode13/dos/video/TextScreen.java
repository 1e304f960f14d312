package mode13.dos.video;

import mode13.emulator.core.Board;

/** A text mode: a character and an attribute for each cell, and no pixels. */
final class TextScreen extends Screen {
    static final int GREY = 0x07;

    TextScreen(Mode mode, Board board) {
        super(mode, board);
    }

    private int addressOf(int page, int column, int row) {
        return mode.window() + (pageStart(page) + 2 * (row * columns() + column) & 0xFFFF);
    }

    @Override
    void write(int page, int column, int row, int character, int attribute) {
        int address = addressOf(page, column, row);
        memory.write8(address, character);
        if (attribute != SAME_ATTRIBUTE) {
            memory.write8(address + 1, attribute);
        }
    }

    @Override
    int read(int page, int column, int row) {
        return memory.read16(addressOf(page, column, row));
    }

    @Override
    void plot(int page, int x, int y, int colour) {}

    @Override
    int pixel(int page, int x, int y) {
        return 0;
    }

    @Override
    void copyCells(int page, int column, int count, int fromRow, int toRow) {
        blocks.copy(addressOf(page, column, fromRow), addressOf(page, column, toRow), 2 * count);
    }

    @Override
    void clearCells(int page, int column, int count, int row, int attribute) {
        blocks.fillWords(addressOf(page, column, row), count, attribute << 8 | ' ');
    }

    @Override
    void clearAll() {
        blocks.fillWords(mode.window(), mode.windowSize() / 2, GREY << 8 | ' ');
    }
}
