package mode13.emulator.jvm.lower;

import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.MemorySize;
import mode13.emulator.core.Board;
import mode13.emulator.core.Extended;
import mode13.emulator.core.Memory;
import mode13.emulator.core.X87;
import mode13.emulator.core.X87Stack;

/**
 * The x87's state in memory: seven words or doublewords of environment, and for FNSAVE the registers from ST(0) on.
 * The four fields that locate the last instruction are stored as zero.
 */
final class X87Image {
    private static final int FIELDS = 7;
    private static final int REGISTER_BYTES = 10;
    private static final int ALL_MASKED = 0x3F;
    private static final int TAG_ZERO = 1;
    private static final int TAG_SPECIAL = 2;
    private static final int TAG_EMPTY = 3;

    private final int fieldBytes;
    private final boolean withRegisters;

    X87Image(Instruction instruction) {
        int format = instruction.getMemorySize();
        fieldBytes = format == MemorySize.FPU_ENV14 || format == MemorySize.FPU_STATE94 ? 2 : 4;
        withRegisters = format == MemorySize.FPU_STATE94 || format == MemorySize.FPU_STATE108;
    }

    void save(Board board, int address) {
        X87 x87 = board.cpu.x87;
        int[] fields = {x87.control(), x87.status(), tags(x87), 0, 0, 0, 0};
        for (int i = 0; i < FIELDS; i++) {
            board.memory.write(address + i * fieldBytes, fieldBytes, fields[i]);
        }
        if (withRegisters) {
            for (int i = 0; i < X87.DEPTH; i++) {
                WideFormats.write(board.memory, register(address, i), x87.getExtended(i));
            }
            x87.reset();
        } else {
            x87.setControl(x87.control() | ALL_MASKED);
        }
    }

    void restore(Board board, int address) {
        X87 x87 = board.cpu.x87;
        Memory memory = board.memory;
        x87.setControl(memory.read16(address));
        x87.setStatus(memory.read16(address + fieldBytes));
        int tags = memory.read16(address + 2 * fieldBytes);
        for (int i = 0; i < X87.DEPTH; i++) {
            if (withRegisters) {
                x87.set(i, WideFormats.read(memory, register(address, i), MemorySize.FLOAT80));
            }
            X87Stack stack = x87.stack();
            if ((tags >> 2 * stack.physical(i) & 3) == TAG_EMPTY) {
                x87.setStack(stack.freed(i));
            } else if (stack.isEmpty(i)) {
                x87.setStack(stack.filled(i));
            }
        }
    }

    private int register(int address, int i) {
        return address + FIELDS * fieldBytes + i * REGISTER_BYTES;
    }

    private static int tags(X87 x87) {
        int tags = 0;
        for (int i = 0; i < X87.DEPTH; i++) {
            Extended value = x87.getExtended(i);
            int tag = value.isNormal() ? 0 : value.significand() == 0 && !value.isNoNumber() ? TAG_ZERO : TAG_SPECIAL;
            tags |= (x87.stack().isEmpty(i) ? TAG_EMPTY : tag)
                    << 2 * x87.stack().physical(i);
        }
        return tags;
    }
}
