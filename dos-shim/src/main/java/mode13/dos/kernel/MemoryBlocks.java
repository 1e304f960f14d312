package mode13.dos.kernel;

import mode13.dos.rom.Call;
import mode13.emulator.core.Memory;
import mode13.emulator.core.Reg;

/**
 * Functions 48h to 4Ah. The blocks form a chain in guest memory: the paragraph before each holds its kind, its owner
 * and its size. A .COM program starts with all of memory, and must give some back before it can allocate.
 */
final class MemoryBlocks {
    private static final int MORE = 'M';
    private static final int LAST = 'Z';
    private static final int FREE = 0;
    private static final int END = -1;

    private final Call call;
    private final Memory memory;
    private final int first;
    private final int program;

    MemoryBlocks(Call call, Kernel.Segments segments) {
        this.call = call;
        memory = call.memory;
        first = segments.environment();
        program = segments.program();
        setHeader(first, MORE, program, program - first - 1);
        setHeader(program, LAST, program, segments.end() - program);
    }

    DosError allocate() {
        int largest = 0;
        for (int block = first; block != END; block = next(block)) {
            if (!isBlock(block)) {
                return DosError.BLOCKS_DESTROYED;
            } else if (owner(block) == FREE) {
                absorbFreeBlocks(block);
                if (size(block) >= call.get(Reg.BX)) {
                    take(block, call.get(Reg.BX));
                    call.set(Reg.AX, block);
                    return DosError.NONE;
                }
                largest = Math.max(largest, size(block));
            }
        }
        call.set(Reg.BX, largest);
        return DosError.OUT_OF_MEMORY;
    }

    DosError free() {
        int block = call.get(Reg.ES);
        if (!isBlock(block)) {
            return DosError.INVALID_BLOCK;
        }
        setHeader(block, kind(block), FREE, size(block));
        return DosError.NONE;
    }

    DosError resize() {
        int block = call.get(Reg.ES);
        if (!isBlock(block)) {
            return DosError.BLOCKS_DESTROYED;
        }
        absorbFreeBlocks(block);
        if (size(block) < call.get(Reg.BX)) {
            call.set(Reg.BX, size(block));
            return DosError.OUT_OF_MEMORY;
        }
        take(block, call.get(Reg.BX));
        call.set(Reg.AX, block);
        return DosError.NONE;
    }

    private void absorbFreeBlocks(int block) {
        for (int next = next(block); isBlock(next) && owner(next) == FREE; next = next(next)) {
            setHeader(block, kind(next), owner(block), next + size(next) - block);
        }
    }

    /** Gives the program the start of a block, and leaves the rest free. */
    private void take(int block, int paragraphs) {
        boolean splits = paragraphs < size(block);
        if (splits) {
            setHeader(block + paragraphs + 1, kind(block), FREE, size(block) - paragraphs - 1);
        }
        setHeader(block, splits ? MORE : kind(block), program, paragraphs);
    }

    private boolean isBlock(int block) {
        return block > 0
                && block <= 0xFFFF
                && (kind(block) == MORE || kind(block) == LAST)
                && block + size(block) <= 0xFFFF;
    }

    private int next(int block) {
        return kind(block) == LAST ? END : block + size(block) + 1;
    }

    private int kind(int block) {
        return memory.read8(header(block));
    }

    private int owner(int block) {
        return memory.read16(header(block) + 1);
    }

    private int size(int block) {
        return memory.read16(header(block) + 3);
    }

    private void setHeader(int block, int kind, int owner, int size) {
        memory.write8(header(block), kind);
        memory.write16(header(block) + 1, owner);
        memory.write16(header(block) + 3, size);
    }

    private static int header(int block) {
        return block - 1 << 4;
    }
}
