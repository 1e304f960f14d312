package mode13.emulator.unicorn;

import com.github.icedland.iced.x86.CodeSize;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.MemorySize;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.OpKind;
import com.github.icedland.iced.x86.Register;
import com.github.icedland.iced.x86.info.OpAccess;
import com.github.icedland.iced.x86.info.UsedMemory;
import mode13.emulator.core.Cpu;
import mode13.emulator.core.Decoding;
import mode13.emulator.core.Memory;
import mode13.emulator.core.Reg;
import org.jspecify.annotations.Nullable;

/** Memory that an instruction uses, by iced's account. It carries the bytes to the sandbox and back. */
final class Operand {
    private final Reg segment;
    private final @Nullable Reg base;
    private final @Nullable Reg index;
    private final int scale;
    private final int displacement;
    private final int offsetMask;
    /** The register of a BT that reaches into the words around the operand. */
    private final @Nullable Reg bitNumber;

    private final int size;
    /** An operand of several parts wraps at the end of its segment between them. Unicorn would run on. */
    private final int partSize;

    private final int access;

    private int segmentBase;
    private int offset;

    Operand(Instruction instruction, UsedMemory used) {
        this(instruction, used, sizeOf(instruction, used));
    }

    Operand(Instruction instruction, UsedMemory used, int size) {
        this.size = size;
        segment = Decoding.register(used.getSegment());
        base = used.getBase() == Register.NONE ? null : Decoding.register(used.getBase());
        index = used.getIndex() == Register.NONE ? null : Decoding.register(used.getIndex());
        scale = used.getScale();
        displacement = (int) used.getDisplacement();
        offsetMask = used.getAddressSize() == CodeSize.CODE16 ? 0xFFFF : -1;
        access = used.getAccess();
        bitNumber = switch (instruction.getMnemonic()) {
            case Mnemonic.BT, Mnemonic.BTC, Mnemonic.BTR, Mnemonic.BTS ->
                instruction.getOp1Kind() == OpKind.REGISTER ? Decoding.register(instruction.getOp1Register()) : null;
            default -> null;
        };
        partSize = switch (used.getMemorySize()) {
            case MemorySize.SEG_PTR16, MemorySize.BOUND16_WORD_WORD -> 2;
            case MemorySize.SEG_PTR32, MemorySize.BOUND32_DWORD_DWORD -> 4;
            default -> sizeOf(instruction, used);
        };
    }

    /** iced gives no size for the operands of a REP. */
    private static int sizeOf(Instruction instruction, UsedMemory used) {
        return MemorySize.getSize(
                instruction.isStringInstruction() ? instruction.getMemorySize() : used.getMemorySize());
    }

    int size() {
        return size;
    }

    /** The width of its offset: 16 or 32. */
    int addressBits() {
        return Integer.bitCount(offsetMask);
    }

    /** Works out where it is. That must be done before the registers change. */
    void locate(Cpu cpu) {
        int sum = displacement + (base == null ? 0 : cpu.get(base)) + (index == null ? 0 : cpu.get(index) * scale);
        if (bitNumber != null) {
            int unused = Integer.SIZE - bitNumber.bits;
            sum += cpu.get(bitNumber) << unused >> unused >> 3 & -size;
        }
        offset = sum & offsetMask;
        segmentBase = cpu.get(segment.slot);
    }

    /** Where a byte of it is in the machine. */
    int address(int i) {
        int inPart = i < partSize ? i : i % partSize;
        int linear = segmentBase + (offset + i - inPart & offsetMask);
        return (linear < 0 ? Memory.OPEN_BUS : Math.min(linear, Memory.OPEN_BUS)) + inPart;
    }

    /** Where Unicorn looks for a byte of it. */
    private int inSandbox(int i) {
        return segmentBase + offset + i;
    }

    /** What the sandbox holds for an operand of up to four bytes. */
    int value(Sandbox sandbox) {
        int value = 0;
        for (int i = 0; i < size; i++) {
            value |= sandbox.take(inSandbox(i)) << 8 * i;
        }
        return value;
    }

    void setValue(Sandbox sandbox, int value) {
        for (int i = 0; i < size; i++) {
            sandbox.put(inSandbox(i), value >> 8 * i);
        }
    }

    void send(Memory memory, Sandbox sandbox) {
        boolean reads = access != OpAccess.WRITE && access != OpAccess.COND_WRITE;
        for (int i = 0; i < size; i++) {
            sandbox.put(inSandbox(i), reads ? memory.read8(address(i)) : memory.peek(address(i)));
        }
    }

    void receive(Sandbox sandbox, Memory memory) {
        if (access != OpAccess.READ && access != OpAccess.COND_READ) {
            for (int i = 0; i < size; i++) {
                memory.write8(address(i), sandbox.take(inSandbox(i)));
            }
        }
    }
}
