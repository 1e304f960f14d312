package mode13.emulator.jvm.lower;

import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.MemorySize;
import com.github.icedland.iced.x86.OpKind;
import com.github.icedland.iced.x86.Register;
import mode13.emulator.core.Decoding;
import mode13.emulator.core.Memory;
import mode13.emulator.core.Reg;
import mode13.emulator.jvm.ir.Expr;

/**
 * An operand in memory. As in DOSBox, no segment limit is checked: a word at offset FFFFh goes on into the next linear
 * byte, and a 32-bit offset reaches past 64 KB.
 */
record InMemory(Builder b, int bits, Reg segment, Expr offset, int addressBits) implements Operand {
    static InMemory of(Builder b, int index) {
        Instruction instruction = b.instruction;
        int bits = 8 * MemorySize.getSize(instruction.getMemorySize());
        Reg segment = Decoding.register(instruction.getMemorySegment());
        return switch (instruction.getOpKind(index)) {
            case OpKind.MEMORY_SEG_SI -> at(b, bits, segment, Reg.SI);
            case OpKind.MEMORY_SEG_ESI -> at(b, bits, segment, Reg.ESI);
            case OpKind.MEMORY_ESDI -> at(b, bits, Reg.ES, Reg.DI);
            case OpKind.MEMORY_ESEDI -> at(b, bits, Reg.ES, Reg.EDI);
            default -> computed(b, bits, segment);
        };
    }

    static InMemory at(Builder b, int bits, Reg segment, Reg offset) {
        return new InMemory(b, bits, segment, Expr.of(offset), offset.bits);
    }

    private static InMemory computed(Builder b, int bits, Reg segment) {
        Instruction instruction = b.instruction;
        int base = instruction.getMemoryBase();
        int index = instruction.getMemoryIndex();
        boolean wide = base >= Register.EAX || index >= Register.EAX || instruction.getMemoryDisplSize() == 4;
        Expr offset = b.encoding.displacement();
        if (index != Register.NONE) {
            Expr scaled = Expr.of(Decoding.register(index)).shl(instruction.getRawMemoryIndexScale());
            offset = scaled.plus(offset);
        }
        if (base != Register.NONE) {
            offset = Expr.of(Decoding.register(base)).plus(offset);
        }
        int addressBits = wide ? 32 : 16;
        boolean fits = offset instanceof Expr.Get;
        return new InMemory(b, bits, segment, fits ? offset : offset.truncate(addressBits), addressBits);
    }

    /** Another operand at a distance from this one. Its offset wraps. */
    InMemory part(Expr distance, int partBits) {
        return new InMemory(b, partBits, segment, offset.plus(distance).truncate(addressBits), addressBits);
    }

    InMemory part(int distance, int partBits) {
        return distance == 0
                ? new InMemory(b, partBits, segment, offset, addressBits)
                : part(Expr.of(distance), partBits);
    }

    Expr address() {
        Expr linear = Expr.of(segment.slot).plus(offset);
        return addressBits == 16 ? linear : new Expr.Call(InMemory::onBus, linear);
    }

    private static int onBus(int linear, int unusedB, int unusedC) {
        return linear < 0 ? Memory.OPEN_BUS : Math.min(linear, Memory.OPEN_BUS);
    }

    /** Reads a piece of a wide value. Unlike a {@link #part}, it does not wrap at the end of the segment. */
    Expr readAt(int distance, int pieceBits) {
        return b.load(pieceBits / 8, address().plus(distance));
    }

    void writeAt(int distance, int pieceBits, Expr value) {
        b.store(pieceBits / 8, address().plus(distance), value);
    }

    @Override
    public Expr read() {
        return b.load(bits / 8, address());
    }

    @Override
    public void write(Expr value) {
        b.store(bits / 8, address(), value);
    }

    @Override
    public void write(Expr value, Runnable otherChanges) {
        write(value);
        otherChanges.run();
    }
}
