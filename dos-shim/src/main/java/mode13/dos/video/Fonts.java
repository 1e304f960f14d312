package mode13.dos.video;

import mode13.dos.rom.Rom;
import mode13.emulator.core.Mark;
import mode13.emulator.core.Memory;

/** The fonts in ROM, at the addresses that they have in DOSBox. The constants are far pointers. */
final class Fonts {
    static final int HEIGHT_8 = 0xC000_0100;
    static final int UPPER_HALF = HEIGHT_8 + 128 * 8;
    static final int HEIGHT_14 = 0xC000_0900;
    static final int HEIGHT_16 = 0xC000_1700;

    /** The vectors that point at the graphics font, and at the CGA's characters 128-255. */
    static final int FONT_VECTOR = 4 * 0x43;

    static final int UPPER_HALF_VECTOR = 4 * 0x1F;

    private static final int VIDEO_ROM = 0xC0000;
    private static final int VIDEO_ROM_SIZE = 0x8000;
    private static final int SYSTEM_FONT = 0xFFA6E;

    private Fonts() {}

    static void install(Memory memory) {
        byte[] small = Rom.resource("font-8x8.bin");
        byte[] tall = Rom.resource("font-8x16.bin");
        memory.load(Rom.linear(HEIGHT_8), small);
        memory.load(Rom.linear(HEIGHT_16), tall);
        System.arraycopy(small, 0, memory.ram, SYSTEM_FONT, 128 * 8);
        // The 14-line font is the tall one without its first and last lines.
        for (int character = 0; character < 256; character++) {
            System.arraycopy(tall, 16 * character + 1, memory.ram, Rom.linear(HEIGHT_14) + 14 * character, 14);
        }
        memory.write32(VIDEO_ROM, VIDEO_ROM_SIZE / 512 << 16 | 0xAA55);
        memory.write32(UPPER_HALF_VECTOR, UPPER_HALF);
        memory.mark(VIDEO_ROM, VIDEO_ROM_SIZE, Mark.READ_ONLY, true);
    }

    static int ofHeight(int lines) {
        return lines == 8 ? HEIGHT_8 : lines == 14 ? HEIGHT_14 : HEIGHT_16;
    }
}
