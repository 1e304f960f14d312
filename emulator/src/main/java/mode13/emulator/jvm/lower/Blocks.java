package mode13.emulator.jvm.lower;

import java.util.Arrays;
import mode13.emulator.core.Decoding;
import mode13.emulator.core.Memory;

/**
 * Many iterations of a REP at once, on plain RAM. The step is the size of an element, negative when DF is set. Each
 * function returns how many it has done, and stops short of anything that a single iteration must deal with.
 */
final class Blocks {
    private static final int SEGMENT = 0x10000;
    private static final byte[] UNMARKED = new byte[SEGMENT];

    private Blocks() {}

    static int beforeWrap(int count, int offset, int step) {
        int bytes = Math.abs(step);
        return offset + bytes > SEGMENT ? 0 : Math.min(count, (step > 0 ? SEGMENT - offset : offset) / bytes);
    }

    /** Each iteration is fetched anew, and code that is only interpreted has no mark to stop at. */
    static int beforeItself(int count, int distance, int step) {
        int bytes = Math.abs(step);
        int ahead = step > 0 ? distance : bytes - distance - Decoding.LONGEST_INSTRUCTION;
        return ahead <= -Decoding.LONGEST_INSTRUCTION ? count : Math.min(count, Math.max(ahead, 0) / bytes);
    }

    static int copy(Memory memory, int step, int source, int target, int count) {
        int bytes = Math.abs(step);
        int lead = step > 0 ? target - source : source - target;
        // Elements that overlap themselves are left to single iterations.
        if (lead > 0 && lead < bytes) {
            return 0;
        }
        int length = unmarked(memory, step, target, readable(memory, step, source, count));
        // A target that leads its source is read again, so what lies between them is repeated.
        int period = lead > 0 ? Math.min(lead, length) : length;
        System.arraycopy(memory.ram, lowest(step, source, period), memory.ram, lowest(step, target, period), period);
        repeat(memory.ram, step, target, period, length);
        return length / bytes;
    }

    static int fill(Memory memory, int step, int value, int target, int count) {
        int bytes = Math.abs(step);
        int length = unmarked(memory, step, target, count);
        for (int i = 0; i < Math.min(bytes, length); i++) {
            memory.ram[target + i] = (byte) (value >> 8 * i);
        }
        repeat(memory.ram, step, target, bytes, length);
        return length / bytes;
    }

    /** REPE CMPS, forwards. */
    static int whileSame(Memory memory, int step, int source, int target, int count) {
        if (step < 0) {
            return 0;
        }
        int length = readable(memory, step, source, readable(memory, step, target, count)) * step;
        int first = Arrays.mismatch(memory.ram, source, source + length, memory.ram, target, target + length);
        return (first < 0 ? length : first) / step;
    }

    /** REPE SCAS, forwards: after a first element that matches, each must be the same as the one before. */
    static int whileEqual(Memory memory, int step, int value, int target, int count) {
        boolean starts = step > 0
                && readable(memory, step, target, Math.min(count, 1)) > 0
                && memory.read(target, step) == value;
        return starts ? 1 + whileSame(memory, step, target, target + step, count - 1) : 0;
    }

    /** REPNE SCAS. It stops at any element whose low byte matches. */
    static int whileUnequal(Memory memory, int step, int value, int target, int count) {
        byte[] ram = memory.ram;
        int most = readable(memory, step, target, count);
        int done = 0;
        while (done < most && ram[target + done * step] != (byte) value) {
            done++;
        }
        return done;
    }

    /** The lowest address of the first so many bytes that are passed. */
    private static int lowest(int step, int first, int length) {
        return step > 0 ? first : first - step - length;
    }

    /** Repeats the bytes that are passed first through the rest of a range. */
    private static void repeat(byte[] ram, int step, int first, int period, int length) {
        for (int done = period; done < length; done *= 2) {
            int from = lowest(step, first, Math.min(done, length - done));
            System.arraycopy(ram, from, ram, step > 0 ? from + done : from - done, Math.min(done, length - done));
        }
    }

    /** How many elements can be read with no device or watchpoint to tell. */
    private static int readable(Memory memory, int step, int first, int count) {
        return memory.isPlain() ? count : unmarked(memory, step, first, count) / Math.abs(step);
    }

    /** How many bytes, in whole elements, come before the first mark. */
    private static int unmarked(Memory memory, int step, int target, int count) {
        int bytes = Math.abs(step);
        int length = count * bytes;
        int start = lowest(step, target, length);
        int firstMarked = Arrays.mismatch(memory.marks, start, start + length, UNMARKED, 0, length);
        if (firstMarked < 0) {
            return length;
        }
        int free = step > 0 ? firstMarked : 0;
        while (step < 0 && memory.marks[start + length - 1 - free] == 0) {
            free++;
        }
        return free / bytes * bytes;
    }
}
