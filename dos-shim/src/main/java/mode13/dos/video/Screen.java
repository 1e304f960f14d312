package mode13.dos.video;

import mode13.dos.rom.Bda;
import mode13.emulator.core.Board;
import mode13.emulator.core.Memory;
import mode13.emulator.vga.Registers;

/** Characters and pixels in one layout of video memory. Its size in characters is what the BIOS data area says. */
abstract class Screen {
    /** In place of an attribute: the cell keeps the one that it has. */
    static final int SAME_ATTRIBUTE = -1;

    final Mode mode;
    final Memory memory;
    final Blocks blocks;

    Screen(Mode mode, Board board) {
        this.mode = mode;
        memory = board.memory;
        blocks = new Blocks(board);
    }

    static Screen of(Mode mode, Board board, Registers registers) {
        return switch (mode.kind) {
            case TEXT -> new TextScreen(mode, board);
            case CGA -> new CgaScreen(mode, board);
            case PLANAR -> new PlanarScreen(mode, board, registers);
            case BYTES -> new ByteScreen(mode, board);
        };
    }

    int columns() {
        return Math.max(1, memory.read8(Bda.COLUMNS));
    }

    int rows() {
        return memory.read8(Bda.LAST_ROW) + 1;
    }

    /** Where a page starts in video memory. The CGA modes and mode 13h have only one. */
    int pageStart(int page) {
        return page * memory.read16(Bda.PAGE_SIZE);
    }

    abstract void write(int page, int column, int row, int character, int attribute);

    /** The attribute and character in a cell, as AH and AL. */
    abstract int read(int page, int column, int row);

    abstract void plot(int page, int x, int y, int colour);

    abstract int pixel(int page, int x, int y);

    abstract void copyCells(int page, int column, int count, int fromRow, int toRow);

    abstract void clearCells(int page, int column, int count, int row, int attribute);

    void clearAll() {
        blocks.fill(mode.window(), mode.windowSize(), 0);
    }

    /** A rectangle of cells, with its edges included. */
    record Area(int left, int top, int right, int bottom) {}

    /** Moves an area's rows up, or down if the count is negative, or clears them for 0. Returns its size in cells. */
    int scroll(int page, Area area, int count, int attribute) {
        int width = Math.min(area.right, columns() - 1) - area.left + 1;
        int bottom = Math.min(area.bottom, rows() - 1);
        for (int i = 0; width > 0 && i <= bottom - area.top; i++) {
            int row = count < 0 ? bottom - i : area.top + i;
            if (count != 0 && row + count >= area.top && row + count <= bottom) {
                copyCells(page, area.left, width, row + count, row);
            } else {
                clearCells(page, area.left, width, row, attribute);
            }
        }
        return Math.max(0, width) * Math.max(0, bottom - area.top + 1);
    }
}
