package mode13.dos.video;

import java.util.Objects;
import mode13.dos.rom.Bda;
import mode13.dos.rom.Rom;
import mode13.emulator.core.Board;
import mode13.emulator.core.Memory;
import mode13.emulator.vga.Planes;
import mode13.emulator.vga.Registers;
import mode13.emulator.vga.Vga;
import org.jspecify.annotations.Nullable;

/** The present mode, page and cursor, kept alike in the BIOS data area and in the VGA. */
final class Display {
    static final int KEEP_PICTURE = 0x80;

    private static final int UNDERLINE_CURSOR = 0x0607;

    final Palette palette;

    private final Board board;
    private final Memory memory;
    private final Vga vga;
    private final Registers registers;
    private final @Nullable Screen[] screens = new Screen[256];

    Display(Board board, Vga vga) {
        this.board = board;
        this.vga = vga;
        memory = board.memory;
        registers = vga.registers;
        palette = new Palette(vga.dac);
    }

    /** The screen for the mode that the BIOS data area names. A program may have put any number there. */
    Screen screen() {
        int number = memory.read8(Bda.VIDEO_MODE);
        Screen screen = screens[number];
        if (screen == null) {
            screen = Screen.of(Objects.requireNonNullElse(Mode.numbered(number), Mode.TEXT_80), board, registers);
            screens[number] = screen;
        }
        return screen;
    }

    /** Sets a mode by its number, with or without {@link #KEEP_PICTURE}. Says whether there is such a mode. */
    boolean setMode(int request) {
        Mode mode = Mode.numbered(request & ~KEEP_PICTURE);
        if (mode == null) {
            return false;
        }
        memory.write8(Bda.VIDEO_MODE, request & ~KEEP_PICTURE);
        memory.write16(Bda.COLUMNS, mode.columns);
        memory.write16(Bda.PAGE_SIZE, mode.pageSize);
        memory.write8(Bda.LAST_ROW, mode.rows - 1);
        memory.write16(Bda.CHARACTER_HEIGHT, mode.characterHeight);
        memory.write8(Bda.VIDEO_CONTROL, memory.read8(Bda.VIDEO_CONTROL) & ~KEEP_PICTURE | request & KEEP_PICTURE);
        memory.write16(Bda.CURSOR_SHAPE, UNDERLINE_CURSOR);
        memory.write32(Fonts.FONT_VECTOR, Fonts.ofHeight(mode.characterHeight));
        for (int page = 0; page < 8; page++) {
            memory.write16(Bda.CURSORS + 2 * page, 0);
        }
        registers.setAll(mode.registers());
        palette.reset(mode);
        showPage(0);
        if ((request & KEEP_PICTURE) == 0) {
            vga.planes.clear();
            screen().clearAll();
        }
        if (mode.kind == Mode.Kind.TEXT) {
            loadFont(0, Fonts.HEIGHT_16, 0, 256, 16);
        }
        return true;
    }

    /** Copies glyphs from a far pointer into one of the text modes' eight fonts. */
    void loadFont(int font, int pointer, int first, int count, int height) {
        for (int i = 0; i < Math.min(count, 256); i++) {
            for (int line = 0; line < Math.min(height, Planes.GLYPH_BYTES); line++) {
                int address = Rom.linear(pointer & ~0xFFFF | pointer + i * height + line & 0xFFFF);
                vga.planes.setGlyphLine(font, first + i, line, memory.read8(address));
            }
        }
    }

    /** Makes text rows this high, with as many of them as fit. */
    void setRowHeight(int height) {
        int rows = Math.min(vga.height() / height, 255);
        registers.set(Registers.MAX_SCAN_LINE, registers.get(Registers.MAX_SCAN_LINE) & 0xE0 | height - 1);
        memory.write8(Bda.LAST_ROW, rows - 1);
        memory.write16(Bda.CHARACTER_HEIGHT, height);
        memory.write16(Bda.PAGE_SIZE, 2 * rows * screen().columns() + 0xFF & ~0xFF);
        setCursorShape(UNDERLINE_CURSOR);
    }

    int page() {
        return memory.read8(Bda.ACTIVE_PAGE);
    }

    void showPage(int page) {
        Screen screen = screen();
        int start = screen.pageStart(page);
        memory.write8(Bda.ACTIVE_PAGE, page);
        memory.write16(Bda.PAGE_START, start);
        registers.setWord(Registers.START_ADDRESS, screen.mode.kind == Mode.Kind.TEXT ? start / 2 : start);
        moveCursor(page, cursor(page));
    }

    /** A page's cursor, as a row and a column in DH and DL. */
    int cursor(int page) {
        return memory.read16(Bda.CURSORS + 2 * page);
    }

    void moveCursor(int page, int place) {
        memory.write16(Bda.CURSORS + 2 * page, place);
        if (page == page()) {
            int cell = (place >> 8) * memory.read8(Bda.COLUMNS) + (place & 0xFF);
            registers.setWord(Registers.CURSOR_ADDRESS, memory.read16(Bda.PAGE_START) / 2 + cell);
        }
    }

    /** Takes the first and last line. Programs give them for the CGA's eight lines, so they are scaled. */
    void setCursorShape(int shape) {
        memory.write16(Bda.CURSOR_SHAPE, shape);
        int first = shape >> 8;
        int last = shape & 0xFF;
        int height = memory.read8(Bda.CHARACTER_HEIGHT);
        if (height > 8 && first <= last && last < 8) {
            boolean underline = first + 1 == last && last > 3;
            last = underline ? height - 2 : (last + 1) * height / 8 - 1;
            first = underline ? last - 1 : first * height / 8;
        }
        registers.set(Registers.CURSOR_START, first);
        registers.set(Registers.CURSOR_END, last);
    }
}
