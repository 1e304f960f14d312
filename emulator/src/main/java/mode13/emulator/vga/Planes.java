package mode13.emulator.vga;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import mode13.emulator.core.Activity;
import mode13.emulator.core.MemoryDevice;
import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;

/**
 * The four planes of 64 KB, and the graphics controller's logic between them and the processor. The four bytes at one
 * offset are handled as one int, with plane 0 lowest. In a text mode plane 2 holds the fonts.
 */
public final class Planes implements MemoryDevice, Stateful {
    /** The bytes that each glyph takes in a font, whatever its height. */
    public static final int GLYPH_BYTES = 32;

    private static final int FONT_PLANE = 2;
    private static final int READ_COMPARES = 8;

    private final byte[] bytes = new byte[4 * Vga.WINDOW_SIZE];
    private final ByteBuffer ints = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    private final Registers registers;
    private final Activity activity;
    private int latches;

    Planes(Registers registers, Activity activity) {
        this.registers = registers;
        this.activity = activity;
    }

    public void clear() {
        Arrays.fill(bytes, (byte) 0);
    }

    /** Sets one line of a glyph in one of the eight fonts. */
    public void setGlyphLine(int font, int character, int line, int bits) {
        bytes[glyphIndex(font, character, line)] = (byte) bits;
    }

    int glyphLine(int font, int character, int line) {
        return bytes[glyphIndex(font, character, line)] & 0xFF;
    }

    private static int glyphIndex(int font, int character, int line) {
        int start = (font & 3) << 14 | (font & 4) << 11;
        return 4 * (start + character * GLYPH_BYTES + line & 0xFFFF) + FONT_PLANE;
    }

    /** The four bytes at an offset, which wraps. */
    int at(int offset) {
        return ints.getInt(4 * (offset & 0xFFFF));
    }

    /** Takes over the window's RAM. Chained, its bytes go to the planes in turn, at every fourth offset. */
    void unchain(byte[] ram) {
        for (int offset = 0; offset < Vga.WINDOW_SIZE; offset += 4) {
            System.arraycopy(ram, Vga.WINDOW + offset, bytes, 4 * offset, 4);
        }
    }

    /** What the window shows when it is chained. */
    byte[] chained() {
        byte[] window = new byte[Vga.WINDOW_SIZE];
        for (int offset = 0; offset < window.length; offset += 4) {
            System.arraycopy(bytes, 4 * offset, window, offset, 4);
        }
        return window;
    }

    @Override
    public int read(int address) {
        if (latches != at(address)) {
            latches = at(address);
            activity.act();
        }
        return peek(address);
    }

    @Override
    public int peek(int address) {
        if (!registers.has(Registers.GRAPHICS_MODE, READ_COMPARES)) {
            return at(address) >> 8 * (registers.get(Registers.READ_MAP) & 3) & 0xFF;
        }
        int differing = (at(address) ^ planesOf(Registers.COLOUR_COMPARE)) & planesOf(Registers.COLOUR_CARE);
        return ~(differing | differing >> 8 | differing >> 16 | differing >> 24) & 0xFF;
    }

    @Override
    public void write(int address, int value) {
        int rotated = (value << 8 | value) >> (registers.get(Registers.ROTATE) & 7) & 0xFF;
        int mask = registers.get(Registers.BIT_MASK);
        int result =
                switch (registers.get(Registers.GRAPHICS_MODE) & 3) {
                    case 0 -> {
                        int forced = planesOf(Registers.ENABLE_SET_RESET);
                        yield combine(blend(planesOf(Registers.SET_RESET), everyPlane(rotated), forced), mask);
                    }
                    case 1 -> latches;
                    case 2 -> combine(spread(value), mask);
                    default -> combine(planesOf(Registers.SET_RESET), mask & rotated);
                };
        ints.putInt(4 * (address & 0xFFFF), blend(result, at(address), planesOf(Registers.MAP_MASK)));
    }

    private int combine(int data, int mask) {
        int combined =
                switch (registers.get(Registers.ROTATE) >> 3 & 3) {
                    case 0 -> data;
                    case 1 -> data & latches;
                    case 2 -> data | latches;
                    default -> data ^ latches;
                };
        return blend(combined, latches, everyPlane(mask));
    }

    private static int blend(int chosen, int other, int mask) {
        return chosen & mask | other & ~mask;
    }

    private static int everyPlane(int value) {
        return value * 0x01010101;
    }

    private int planesOf(int register) {
        return spread(registers.get(register));
    }

    /** Makes each of four bits a whole byte. */
    private static int spread(int bits) {
        return ((bits & 15) * 0x00204081 & 0x01010101) * 0xFF;
    }

    @Override
    public void transfer(State state) {
        state.bytes(bytes);
        latches = state.value(latches);
    }
}
