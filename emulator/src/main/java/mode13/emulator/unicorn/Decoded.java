package mode13.emulator.unicorn;

import com.github.icedland.iced.x86.CpuidFeature;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.MemorySize;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.OpKind;
import com.github.icedland.iced.x86.Register;
import com.github.icedland.iced.x86.info.InstructionInfoFactory;
import com.github.icedland.iced.x86.info.UsedMemory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import mode13.emulator.core.Decoding;
import mode13.emulator.core.Memory;
import mode13.emulator.core.Reg;
import org.jspecify.annotations.Nullable;

/** An instruction at its address, with what it takes to run it. */
final class Decoded {
    private static final Set<Integer> INTEGER_FEATURES = Set.of(
            CpuidFeature.INTEL8086,
            CpuidFeature.INTEL186,
            CpuidFeature.INTEL286,
            CpuidFeature.INTEL386,
            CpuidFeature.INTEL486,
            CpuidFeature.CMOV,
            CpuidFeature.CPUID,
            CpuidFeature.TSC,
            CpuidFeature.MULTIBYTENOP);

    /** In the order of the segment registers, ES to GS. */
    private static final List<Integer> SEGMENT_PREFIXES = List.of(0x26, 0x2E, 0x36, 0x3E, 0x64, 0x65);

    private static final Set<Integer> SIZE_PREFIXES = Set.of(0x66, 0x67);
    private static final Set<Integer> CHANGED_BY_REP = Set.of(Mnemonic.NOP, Mnemonic.BSF, Mnemonic.BSR);
    private static final int LOCK = 0xF0;
    private static final int REPNE = 0xF2;
    private static final int REPE = 0xF3;
    private static final int UNARY_GROUP = 0xF6;
    private static final int TEST_ALIAS = 0x08;

    final Instruction instruction;
    /** Whether our processor has it. */
    final boolean exists;

    final boolean isX87;
    final Operand[] operands;
    /** What a REP counts in. */
    final @Nullable Reg counter;
    /** The same instruction, of the same length, in the encoding that Unicorn gets right. */
    final byte[] encoding;

    private final int base;
    private final int ip;
    private final byte[] bytes;

    Decoded(Memory memory, int base, int ip, InstructionInfoFactory information) {
        this.base = base;
        this.ip = ip;
        instruction = Decoding.decoder(memory, base, ip).decode();
        bytes = new byte[instruction.getLength()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = memory.ram[base + (ip + i & 0xFFFF)];
        }
        isX87 = Decoding.isX87(instruction);
        exists = !instruction.isInvalid() && (isX87 || isIntegerInstruction());
        operands = exists ? operands(information) : new Operand[0];
        boolean repeats = instruction.getRepePrefix() || instruction.getRepnePrefix();
        counter = exists && repeats && instruction.isStringInstruction()
                ? operands[0].addressBits() == 16 ? Reg.CX : Reg.ECX
                : null;
        encoding = exists ? plainEncoding() : bytes;
    }

    /** Whether it is what lies at this place now. */
    boolean isAt(Memory memory, int otherBase, int otherIp) {
        boolean same = base == otherBase && ip == otherIp;
        for (int i = 0; same && i < bytes.length; i++) {
            same = bytes[i] == memory.ram[base + (ip + i & 0xFFFF)];
        }
        return same;
    }

    private boolean isIntegerInstruction() {
        return switch (instruction.getMnemonic()) {
            case Mnemonic.UD0, Mnemonic.UD1, Mnemonic.UD2, Mnemonic.ARPL, Mnemonic.LAR, Mnemonic.LSL -> false;
            case Mnemonic.SLDT, Mnemonic.LLDT, Mnemonic.STR, Mnemonic.LTR, Mnemonic.VERR, Mnemonic.VERW -> false;
            case Mnemonic.LGDT, Mnemonic.LIDT, Mnemonic.SGDT, Mnemonic.SIDT, Mnemonic.LMSW -> false;
            case Mnemonic.INVLPG, Mnemonic.RSM -> false;
            case Mnemonic.MOV -> !isSystemRegister(0) && (!isSystemRegister(1) || readsCr0());
            default -> Arrays.stream(instruction.getCpuidFeatures()).allMatch(INTEGER_FEATURES::contains);
        };
    }

    private boolean isSystemRegister(int operand) {
        return instruction.getOpKind(operand) == OpKind.REGISTER && instruction.getOpRegister(operand) > Register.GS;
    }

    boolean readsCr0() {
        return instruction.getOp1Register() == Register.CR0;
    }

    private Operand[] operands(InstructionInfoFactory information) {
        List<Operand> all = new ArrayList<>();
        for (UsedMemory used : information.getInfo(instruction).getUsedMemory()) {
            if (instruction.getMnemonic() == Mnemonic.RETF) {
                // Unicorn takes the two words as one far pointer.
                return new Operand[] {new Operand(instruction, used, 2 * MemorySize.getSize(used.getMemorySize()))};
            }
            all.add(new Operand(instruction, used));
        }
        return all.toArray(new Operand[0]);
    }

    /**
     * LOCK changes nothing here, of two kinds of REP the last counts, and a stray REP must not make PAUSE, TZCNT or
     * LZCNT of an instruction. Such prefixes give way to one that is in effect anyway.
     */
    private byte[] plainEncoding() {
        int harmless = counter == null
                ? SEGMENT_PREFIXES.get(instruction.getMemorySegment() - Register.ES)
                : instruction.getRepePrefix() ? REPE : REPNE;
        int opcode = IntStream.range(0, bytes.length)
                .filter(i -> !isPrefix(bytes[i] & 0xFF))
                .findFirst()
                .orElseThrow();
        byte[] plain = bytes.clone();
        boolean repeatsOnCondition = counter != null && instruction.getRflagsModified() != 0;
        boolean misleads =
                repeatsOnCondition || instruction.getLockPrefix() || CHANGED_BY_REP.contains(instruction.getMnemonic());
        for (int i = 0; misleads && i < opcode; i++) {
            plain[i] = (plain[i] & 0xFF) >= LOCK ? (byte) harmless : plain[i];
        }
        if (instruction.getMnemonic() == Mnemonic.TEST && (plain[opcode] & 0xFE) == UNARY_GROUP) {
            plain[opcode + 1] = (byte) (plain[opcode + 1] & ~TEST_ALIAS);
        }
        return plain;
    }

    private static boolean isPrefix(int value) {
        return SEGMENT_PREFIXES.contains(value)
                || SIZE_PREFIXES.contains(value)
                || value == LOCK
                || value == REPNE
                || value == REPE;
    }
}
