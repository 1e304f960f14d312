package mode13.emulator.core;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The first megabyte and the 64 KB above it, by linear address, with a byte of {@link Mark}s for each address. */
public final class Memory implements Stateful {
    /** What a segment and a 16-bit offset can reach. */
    public static final int SIZE = 0x110000;

    /** Where every access past the end goes: it reads as FFh and ignores writes. */
    public static final int OPEN_BUS = SIZE;

    private static final int PADDING = 256;

    /** Public, as the marks are, because generated code uses it directly. */
    public final byte[] ram = new byte[SIZE + PADDING];

    public final byte[] marks = new byte[SIZE + PADDING];

    private final Activity activity;
    private final Hits hits;
    private @Nullable MemoryDevice device;
    private CodeListener listener = CodeListener.NONE;
    private int readWatches;
    private int ticksAddress = -1;

    Memory(Activity activity, Hits hits) {
        this.activity = activity;
        this.hits = hits;
        Arrays.fill(ram, OPEN_BUS, ram.length, (byte) 0xFF);
        Arrays.fill(marks, OPEN_BUS, marks.length, (byte) Mark.READ_ONLY);
    }

    /** Reads as the CPU does: watchpoints and devices see it. */
    public int read8(int address) {
        int mark = marks[address];
        if ((mark & Mark.WATCH_READ) != 0) {
            hits.add(Hit.Kind.READ, address);
        }
        if (address >> 2 == ticksAddress >> 2) {
            activity.readTicks();
        }
        return (mark & Mark.DEVICE) != 0 && device != null ? device.read(address) : ram[address] & 0xFF;
    }

    public int read16(int address) {
        return read8(address) | read8(address + 1) << 8;
    }

    public int read32(int address) {
        return read16(address) | read16(address + 2) << 16;
    }

    /** Reads 1, 2 or 4 bytes. */
    public int read(int address, int bytes) {
        return bytes == 1 ? read8(address) : bytes == 2 ? read16(address) : read32(address);
    }

    /** Writes as the CPU does: watchpoints, devices and the engine see it, and ROM ignores it. */
    public void write8(int address, int value) {
        if (marks[address] == 0) {
            activity.changeBits(ram[address] ^ (byte) value);
            ram[address] = (byte) value;
        } else {
            writeMarked(address, value);
        }
    }

    private void writeMarked(int address, int value) {
        int mark = marks[address];
        if ((mark & Mark.WATCH_WRITE) != 0) {
            hits.add(Hit.Kind.WRITE, address);
        }
        if ((mark & Mark.DEVICE) != 0 && device != null) {
            activity.act();
            device.write(address, value & 0xFF);
        } else if ((mark & Mark.READ_ONLY) == 0 && ram[address] != (byte) value) {
            activity.act();
            ram[address] = (byte) value;
            if ((mark & Mark.CODE) != 0) {
                listener.codeChanged(address);
            }
        }
    }

    public void write16(int address, int value) {
        write8(address, value);
        write8(address + 1, value >> 8);
    }

    public void write32(int address, int value) {
        write16(address, value);
        write16(address + 2, value >> 16);
    }

    /** Writes the low 1, 2 or 4 bytes of a value. */
    public void write(int address, int bytes, int value) {
        for (int i = 0; i < bytes; i++) {
            write8(address + i, value >> 8 * i);
        }
    }

    /** Reads without side effects. */
    public int peek(int address) {
        return has(address, Mark.DEVICE) && device != null ? device.peek(address) : ram[address] & 0xFF;
    }

    public byte[] peek(int address, int length) {
        byte[] bytes = new byte[length];
        Arrays.fill(bytes, (byte) 0xFF);
        for (int i = 0; i < Math.min(length, SIZE - address); i++) {
            bytes[i] = (byte) peek(address + i);
        }
        return bytes;
    }

    /** Fills RAM or ROM from outside the machine, unseen by watchpoints and devices. */
    public void load(int address, byte[] bytes) {
        System.arraycopy(bytes, 0, ram, address, bytes.length);
        listener.invalidateAll();
    }

    public boolean has(int address, int mark) {
        return (marks[address] & mark) != 0;
    }

    /** Whether any byte of a range has any of these marks. */
    public boolean has(int address, int length, int mark) {
        int all = 0;
        for (int i = 0; i < length; i++) {
            all |= marks[address + i];
        }
        return (all & mark) != 0;
    }

    /** Sets or clears one mark on a range. */
    public void mark(int address, int length, int mark, boolean on) {
        boolean wasPlain = isPlain();
        int changed = 0;
        for (int i = address; i < address + length; i++) {
            if (has(i, mark) != on) {
                marks[i] ^= (byte) mark;
                changed++;
            }
        }
        if (mark == Mark.WATCH_READ) {
            readWatches += on ? changed : -changed;
        }
        if (changed > 0 && (mark & Mark.STOP) != 0 || isPlain() != wasPlain) {
            listener.invalidateAll();
        }
    }

    /** Puts a device over a range, or with null gives the range back to RAM. There is one device at a time. */
    public void map(int address, int length, @Nullable MemoryDevice newDevice) {
        if (newDevice != device) {
            device = newDevice;
            mark(address, length, Mark.DEVICE, newDevice != null);
            listener.invalidateAll();
        }
    }

    public boolean hasDevice() {
        return device != null;
    }

    /** Whether every read is a read of {@link #ram}, with no device or watchpoint to tell. */
    public boolean isPlain() {
        return device == null && readWatches == 0;
    }

    /** Names the aligned doubleword that the firmware's timer interrupt counts in, so that a wait on it can end. */
    public void setTicksAddress(int address) {
        ticksAddress = address;
    }

    public void setListener(CodeListener newListener) {
        listener = newListener;
    }

    /** Restoring changes RAM behind the engine's back, so {@link #invalidateCode} must follow it. */
    @Override
    public void transfer(State state) {
        state.bytes(ram);
    }

    public void invalidateCode() {
        listener.invalidateAll();
    }
}
