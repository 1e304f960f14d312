package mode13.emulator.jvm.lower;

import com.github.icedland.iced.x86.ConstantOffsets;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.OpKind;
import com.github.icedland.iced.x86.dec.Decoder;
import java.util.Arrays;
import java.util.function.IntPredicate;
import mode13.emulator.core.Decoding;
import mode13.emulator.core.Memory;
import mode13.emulator.jvm.ir.Expr;

/**
 * An instruction's bytes. An immediate or a displacement that the program has patched is read from memory each time,
 * so that the lowered instruction stays right when it is patched again.
 */
final class Encoding {
    final Instruction instruction;

    private final Memory memory;
    private final int base;
    private final int ip;
    private final ConstantOffsets offsets;
    private final IntPredicate patched;
    /** A bit for each byte that is read at run time. */
    private int fetched;

    Encoding(Memory memory, int base, int ip, IntPredicate patched) {
        this.memory = memory;
        this.base = base;
        this.ip = ip;
        this.patched = patched;
        Decoder decoder = Decoding.decoder(memory, base, ip);
        instruction = decoder.decode();
        offsets = decoder.getConstantOffsets(instruction);
    }

    /** An immediate operand, extended to the width that it is used in. */
    Expr immediate(int operand, int bits) {
        if (instruction.getOpKind(operand) == OpKind.IMMEDIATE8_2ND
                || !isPatched(offsets.immediateOffset, offsets.immediateSize)) {
            return Expr.of((int) instruction.getImmediate(operand)).truncate(bits);
        }
        Expr value = fetch(offsets.immediateOffset, offsets.immediateSize);
        int encodedBits = 8 * offsets.immediateSize;
        return encodedBits == bits ? value : value.signExtend(encodedBits).truncate(bits);
    }

    Expr displacement() {
        if (!isPatched(offsets.displacementOffset, offsets.displacementSize)) {
            return Expr.of(instruction.getMemoryDisplacement32());
        }
        return fetch(offsets.displacementOffset, offsets.displacementSize).signExtend(8 * offsets.displacementSize);
    }

    Expr branchTarget() {
        if (!isPatched(offsets.immediateOffset, offsets.immediateSize)) {
            return Expr.of((int) instruction.getNearBranchTarget() & 0xFFFF);
        }
        Expr distance = fetch(offsets.immediateOffset, offsets.immediateSize).signExtend(8 * offsets.immediateSize);
        return distance.plus(ip + instruction.getLength()).truncate(16);
    }

    /** Whether the instruction has a prefix, for the few cases in which iced does not tell the operand size. */
    boolean hasPrefix(int prefix, int lengthWithoutPrefixes) {
        for (int i = 0; i < instruction.getLength() - lengthWithoutPrefixes; i++) {
            if (memory.ram[address(i)] == (byte) prefix) {
                return true;
            }
        }
        return false;
    }

    /** The bytes that the lowering has taken for constant. */
    Signature signature() {
        int[] addresses = new int[instruction.getLength()];
        int count = 0;
        for (int i = 0; i < addresses.length; i++) {
            if ((fetched >> i & 1) == 0) {
                addresses[count++] = address(i);
            }
        }
        return new Signature(Arrays.copyOf(addresses, count), memory);
    }

    private boolean isPatched(int offset, int size) {
        boolean any = false;
        for (int i = offset; i < offset + size; i++) {
            any |= patched.test(address(i));
        }
        return any && ip + offset + size <= 0x10000;
    }

    private Expr fetch(int offset, int size) {
        fetched |= ((1 << size) - 1) << offset;
        return new Expr.Fetch(address(offset), size);
    }

    private int address(int index) {
        return base + (ip + index & 0xFFFF);
    }
}
