package mode13.emulator.vga;

import mode13.emulator.core.PortDevice;
import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;

/** The 256 colours, each of three 6-bit values, behind ports 3C6h-3C9h. */
public final class Dac implements PortDevice, Stateful {
    public static final int COLOURS = 256;
    public static final int PIXEL_MASK = 0x3C6;
    public static final int READ_INDEX = 0x3C7;
    public static final int WRITE_INDEX = 0x3C8;
    public static final int DATA = 0x3C9;

    private final byte[] values = new byte[3 * COLOURS];
    /** A value can be read back at once, but its colour changes on the screen only when the third arrives. */
    private final byte[] shown = new byte[3 * COLOURS];

    private int pixelMask = 0xFF;
    private int readIndex;
    private int writeIndex;
    private int component;
    private boolean reading;

    /** Red, green and blue of each colour in turn. */
    public byte[] values() {
        return values.clone();
    }

    /** What a pixel of this value looks like, as 0xRRGGBB. */
    public int rgb(int colour) {
        int rgb = 0;
        for (int i = 0; i < 3; i++) {
            int value = shown[3 * (colour & pixelMask) + i];
            rgb = rgb << 8 | value << 2 | value >> 4;
        }
        return rgb;
    }

    @Override
    public int read(int port) {
        return switch (port) {
            case PIXEL_MASK -> pixelMask;
            case READ_INDEX -> reading ? 3 : 0;
            case WRITE_INDEX -> writeIndex;
            default -> readData();
        };
    }

    private int readData() {
        int value = values[3 * readIndex + component];
        if (++component == 3) {
            component = 0;
            readIndex = (readIndex + 1) % COLOURS;
        }
        return value;
    }

    @Override
    public void write(int port, int value) {
        switch (port) {
            case PIXEL_MASK -> pixelMask = value;
            case READ_INDEX -> {
                readIndex = value;
                select((value + 1) % COLOURS, true);
            }
            case WRITE_INDEX -> select(value, false);
            default -> writeData(value);
        }
    }

    private void select(int index, boolean forReading) {
        writeIndex = index;
        component = 0;
        reading = forReading;
    }

    private void writeData(int value) {
        values[3 * writeIndex + component] = (byte) (value & 0x3F);
        if (++component == 3) {
            System.arraycopy(values, 3 * writeIndex, shown, 3 * writeIndex, 3);
            component = 0;
            writeIndex = (writeIndex + 1) % COLOURS;
        }
    }

    @Override
    public void transfer(State state) {
        state.bytes(values);
        state.bytes(shown);
        pixelMask = state.value(pixelMask);
        readIndex = state.value(readIndex);
        writeIndex = state.value(writeIndex);
        component = state.value(component);
        reading = state.value(reading);
    }
}
