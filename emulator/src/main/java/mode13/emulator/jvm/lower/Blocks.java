package mode13.emulator.jvm.lower;

import java.util.Arrays;
import mode13.emulator.core.Decoding;
import mode13.emulator.core.Memory;

/** REP MOVS and REP STOS on plain RAM, many elements at once. Each stops short of the first marked byte. */
final class Blocks {
    private static final int SEGMENT = 0x10000;
    private static final byte[] UNMARKED = new byte[SEGMENT];

    private Blocks() {}

    static int beforeWrap(int count, int offset, int bytes) {
        return Math.min(count, (SEGMENT - offset) / bytes);
    }

    /** Each iteration is fetched anew, and code that is only interpreted has no mark to stop at. */
    static int beforeItself(int count, int distance, int bytes) {
        return distance <= -Decoding.LONGEST_INSTRUCTION ? count : Math.min(count, Math.max(distance, 0) / bytes);
    }

    static int copy(Memory memory, int bytes, int source, int target, int count) {
        int distance = target - source;
        // Elements that overlap themselves are left to single iterations.
        if (!memory.isPlain() || distance > 0 && distance < bytes) {
            return 0;
        }
        int length = unmarked(memory, target, count * bytes) / bytes * bytes;
        if (distance > 0 && distance < length) {
            System.arraycopy(memory.ram, source, memory.ram, target, distance);
            repeat(memory.ram, target, distance, length);
        } else {
            System.arraycopy(memory.ram, source, memory.ram, target, length);
        }
        return length / bytes;
    }

    static int fill(Memory memory, int bytes, int value, int target, int count) {
        int length = unmarked(memory, target, count * bytes) / bytes * bytes;
        for (int i = 0; i < Math.min(bytes, length); i++) {
            memory.ram[target + i] = (byte) (value >> 8 * i);
        }
        repeat(memory.ram, target, bytes, length);
        return length / bytes;
    }

    /** Repeats the first bytes of a range through the rest of it. */
    private static void repeat(byte[] ram, int start, int period, int length) {
        for (int done = period; done < length; done *= 2) {
            System.arraycopy(ram, start, ram, start + done, Math.min(done, length - done));
        }
    }

    private static int unmarked(Memory memory, int address, int length) {
        int first = Arrays.mismatch(memory.marks, address, address + length, UNMARKED, 0, length);
        return first < 0 ? length : first;
    }
}
