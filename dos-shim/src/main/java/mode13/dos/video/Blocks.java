package mode13.dos.video;

import java.util.Arrays;
import mode13.emulator.core.Activity;
import mode13.emulator.core.Board;
import mode13.emulator.core.Memory;
import mode13.emulator.vga.Vga;

/** Copies and fills video memory: at once where it is plain RAM, and byte by byte where something must see it. */
final class Blocks {
    private static final byte[] UNMARKED = new byte[Vga.WINDOW_SIZE];

    private final Memory memory;
    private final Activity activity;

    Blocks(Board board) {
        memory = board.memory;
        activity = board.activity;
    }

    /** Copies upwards from the first byte, so the ranges may overlap only if the target is the lower. */
    void copy(int from, int to, int length) {
        if (isPlain(from, length) && isPlain(to, length)) {
            System.arraycopy(memory.ram, from, memory.ram, to, length);
            activity.act();
        } else {
            for (int i = 0; i < length; i++) {
                memory.write8(to + i, memory.read8(from + i));
            }
        }
    }

    void fill(int address, int length, int value) {
        if (isPlain(address, length)) {
            Arrays.fill(memory.ram, address, address + length, (byte) value);
            activity.act();
        } else {
            for (int i = 0; i < length; i++) {
                memory.write8(address + i, value);
            }
        }
    }

    void fillWords(int address, int count, int word) {
        for (int i = 0; i < count; i++) {
            memory.write16(address + 2 * i, word);
        }
    }

    private boolean isPlain(int address, int length) {
        return Arrays.equals(memory.marks, address, address + length, UNMARKED, 0, length);
    }
}
