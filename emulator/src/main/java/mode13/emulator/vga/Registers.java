package mode13.emulator.vga;

import mode13.emulator.core.PortDevice;
import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;

/** The registers of the sequencer and of the graphics, attribute and CRT controllers, numbered in one series. */
public final class Registers implements PortDevice, Stateful {
    public static final int SEQUENCER = 0x00;
    public static final int CLOCKING = SEQUENCER + 1;
    public static final int MAP_MASK = SEQUENCER + 2;
    public static final int FONT_SELECT = SEQUENCER + 3;
    public static final int MEMORY_MODE = SEQUENCER + 4;

    public static final int GRAPHICS = 0x10;
    public static final int SET_RESET = GRAPHICS;
    public static final int ENABLE_SET_RESET = GRAPHICS + 1;
    public static final int COLOUR_COMPARE = GRAPHICS + 2;
    public static final int ROTATE = GRAPHICS + 3;
    public static final int READ_MAP = GRAPHICS + 4;
    public static final int GRAPHICS_MODE = GRAPHICS + 5;
    public static final int MEMORY_MAP = GRAPHICS + 6;
    public static final int COLOUR_CARE = GRAPHICS + 7;
    public static final int BIT_MASK = GRAPHICS + 8;

    public static final int ATTRIBUTES = 0x20;
    public static final int ATTRIBUTE_MODE = ATTRIBUTES + 0x10;
    public static final int OVERSCAN = ATTRIBUTES + 0x11;
    public static final int PLANE_ENABLE = ATTRIBUTES + 0x12;
    public static final int PANNING = ATTRIBUTES + 0x13;
    public static final int COLOUR_SELECT = ATTRIBUTES + 0x14;

    public static final int CRTC = 0x40;
    public static final int LAST_COLUMN = CRTC + 0x01;
    public static final int OVERFLOW = CRTC + 0x07;
    public static final int PRESET_LINE = CRTC + 0x08;
    public static final int MAX_SCAN_LINE = CRTC + 0x09;
    public static final int CURSOR_START = CRTC + 0x0A;
    public static final int CURSOR_END = CRTC + 0x0B;
    public static final int START_ADDRESS = CRTC + 0x0C;
    public static final int CURSOR_ADDRESS = CRTC + 0x0E;
    public static final int RETRACE_END = CRTC + 0x11;
    public static final int LAST_LINE = CRTC + 0x12;
    public static final int PITCH = CRTC + 0x13;
    public static final int LINE_COMPARE = CRTC + 0x18;

    public static final int MISCELLANEOUS = 0x60;
    public static final int COUNT = MISCELLANEOUS + 1;

    private static final int ATTRIBUTE_WRITE = 0x3C0;
    private static final int ATTRIBUTE_READ = 0x3C1;
    private static final int MISCELLANEOUS_WRITE = 0x3C2;
    private static final int SEQUENCER_INDEX = 0x3C4;
    private static final int SEQUENCER_DATA = 0x3C5;
    private static final int MISCELLANEOUS_READ = 0x3CC;
    private static final int GRAPHICS_INDEX = 0x3CE;
    private static final int GRAPHICS_DATA = 0x3CF;
    private static final int CRTC_INDEX = 0x3D4;
    private static final int CRTC_DATA = 0x3D5;

    /** Stands for every index that has no register. */
    private static final int NOWHERE = COUNT;

    private static final int LINE_COMPARE_BIT = 0x10;

    private final byte[] values = new byte[COUNT + 1];
    private final Vga vga;
    private int sequencerIndex;
    private int graphicsIndex;
    private int attributeIndex;
    private int crtcIndex;
    private boolean expectsAttribute;

    Registers(Vga vga) {
        this.vga = vga;
    }

    public int get(int register) {
        return values[register] & 0xFF;
    }

    /** Whether a register has any of these bits. */
    public boolean has(int register, int bits) {
        return (values[register] & bits) != 0;
    }

    /** A pair of CRTC registers, high byte first. */
    public int getWord(int register) {
        return get(register) << 8 | get(register + 1);
    }

    public void set(int register, int value) {
        values[register] = (byte) value;
        if (register == MEMORY_MODE || register == MEMORY_MAP) {
            vga.remap();
        }
    }

    public void setWord(int register, int value) {
        set(register, value >> 8);
        set(register + 1, value);
    }

    /** Sets all {@link #COUNT} registers at once, as for a new mode. */
    public void setAll(byte[] all) {
        System.arraycopy(all, 0, values, 0, COUNT);
        expectsAttribute = false;
        vga.remap();
    }

    /** Port 3C0h takes an index and a value in turn, and a read of 3DAh makes the next byte an index. */
    void expectAttributeIndex() {
        expectsAttribute = false;
    }

    private int selectedAt(int port) {
        return switch (port) {
            case ATTRIBUTE_WRITE, ATTRIBUTE_READ -> ATTRIBUTES + (attributeIndex & 0x1F);
            case SEQUENCER_DATA -> sequencerIndex <= 4 ? SEQUENCER + sequencerIndex : NOWHERE;
            case GRAPHICS_DATA -> GRAPHICS + (graphicsIndex & 0x0F);
            case CRTC_DATA -> crtcIndex <= 0x18 ? CRTC + crtcIndex : NOWHERE;
            default -> NOWHERE;
        };
    }

    @Override
    public int read(int port) {
        return switch (port) {
            case ATTRIBUTE_WRITE -> attributeIndex;
            case SEQUENCER_INDEX -> sequencerIndex;
            case GRAPHICS_INDEX -> graphicsIndex;
            case CRTC_INDEX -> crtcIndex;
            case MISCELLANEOUS_READ -> get(MISCELLANEOUS);
            default -> get(selectedAt(port));
        };
    }

    @Override
    public void write(int port, int value) {
        switch (port) {
            case ATTRIBUTE_WRITE -> {
                if (expectsAttribute) {
                    store(selectedAt(port), value);
                } else {
                    attributeIndex = value;
                }
                expectsAttribute = !expectsAttribute;
            }
            case ATTRIBUTE_READ -> {}
            case MISCELLANEOUS_WRITE -> set(MISCELLANEOUS, value);
            case SEQUENCER_INDEX -> sequencerIndex = value;
            case GRAPHICS_INDEX -> graphicsIndex = value;
            case CRTC_INDEX -> crtcIndex = value;
            default -> store(selectedAt(port), value);
        }
    }

    private void store(int register, int value) {
        boolean locked = register >= CRTC && register <= OVERFLOW && has(RETRACE_END, 0x80);
        if (locked && register == OVERFLOW) {
            set(OVERFLOW, get(OVERFLOW) & ~LINE_COMPARE_BIT | value & LINE_COMPARE_BIT);
        } else if (!locked && register != NOWHERE) {
            set(register, value);
        }
    }

    @Override
    public void transfer(State state) {
        state.bytes(values);
        sequencerIndex = state.value(sequencerIndex);
        graphicsIndex = state.value(graphicsIndex);
        attributeIndex = state.value(attributeIndex);
        crtcIndex = state.value(crtcIndex);
        expectsAttribute = state.value(expectsAttribute);
    }
}
