package mode13.dos.rom;

import mode13.emulator.core.Memory;

/** The BIOS data area's fields, by linear address. The BIOS keeps its state here, where programs read and change it. */
public final class Bda {
    public static final int START = 0x400;
    public static final int PRINTER_PORT = 0x408;
    public static final int EQUIPMENT = 0x410;
    public static final int MEMORY_KB = 0x413;
    public static final int SHIFT_FLAGS = 0x417;
    public static final int KEY_HEAD = 0x41A;
    public static final int KEY_TAIL = 0x41C;
    public static final int KEY_BUFFER = 0x41E;
    public static final int KEY_BUFFER_END = 0x43E;
    public static final int VIDEO_MODE = 0x449;
    public static final int COLUMNS = 0x44A;
    public static final int PAGE_SIZE = 0x44C;
    public static final int PAGE_START = 0x44E;
    /** A column and a row for each of eight pages. */
    public static final int CURSORS = 0x450;

    public static final int CURSOR_SHAPE = 0x460;
    public static final int ACTIVE_PAGE = 0x462;
    public static final int CRTC_PORT = 0x463;
    public static final int TICKS = 0x46C;
    public static final int PASSED_MIDNIGHT = 0x470;
    public static final int KEY_BUFFER_LIMITS = 0x480;
    public static final int LAST_ROW = 0x484;
    public static final int CHARACTER_HEIGHT = 0x485;
    /** Bit 7 says that the last mode set kept the picture. */
    public static final int VIDEO_CONTROL = 0x487;

    private Bda() {}

    /** Fills in the fields that describe the machine. */
    public static void install(Memory memory) {
        memory.write16(PRINTER_PORT, 0x378);
        // One printer port, a mouse, an x87 and a colour screen.
        memory.write16(EQUIPMENT, 0x4026);
        memory.write16(MEMORY_KB, 640);
        memory.write16(KEY_HEAD, KEY_BUFFER - START);
        memory.write16(KEY_TAIL, KEY_BUFFER - START);
        memory.write32(KEY_BUFFER_LIMITS, KEY_BUFFER_END - START << 16 | KEY_BUFFER - START);
        memory.write16(CRTC_PORT, 0x3D4);
        // A VGA with 256 KB and a colour monitor, showing 400 lines.
        memory.write32(VIDEO_CONTROL, 0x0B51_0960);
    }
}
