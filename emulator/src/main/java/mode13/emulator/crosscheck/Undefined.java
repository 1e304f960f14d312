package mode13.emulator.crosscheck;

import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.MemorySize;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.OpKind;
import com.github.icedland.iced.x86.Register;
import com.github.icedland.iced.x86.RflagsBits;
import java.util.Map;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Reg;

/** What Intel's manual leaves undefined after an instruction. */
final class Undefined {
    private static final Map<Object, Integer> BITS = Map.of(
            Flag.OF,
            RflagsBits.OF,
            Flag.SF,
            RflagsBits.SF,
            Flag.ZF,
            RflagsBits.ZF,
            Flag.AF,
            RflagsBits.AF,
            Flag.CF,
            RflagsBits.CF,
            Flag.PF,
            RflagsBits.PF,
            "C0",
            RflagsBits.C0,
            "C1",
            RflagsBits.C1,
            "C2",
            RflagsBits.C2,
            "C3",
            RflagsBits.C3);

    private Undefined() {}

    static boolean covers(Step step, Mismatch mismatch) {
        return hasNoDefinedResult(step) && mismatch.kind() != Mismatch.Kind.OTHER
                || (flags(step) & BITS.getOrDefault(mismatch.place(), 0)) != 0;
    }

    private static boolean hasNoDefinedResult(Step step) {
        Instruction instruction = step.instruction();
        return switch (instruction.getMnemonic()) {
            case Mnemonic.SHLD, Mnemonic.SHRD -> count(step) > bits(instruction);
            case Mnemonic.BSWAP -> bits(instruction) == 16;
            case Mnemonic.F2XM1 -> Math.abs(step.before().x87.get(0)) > 1;
            default -> false;
        };
    }

    /** iced has to answer for any count in CL, and we know the count. */
    private static int flags(Step step) {
        Instruction instruction = step.instruction();
        return switch (instruction.getMnemonic()) {
            case Mnemonic.ROL, Mnemonic.ROR, Mnemonic.RCL, Mnemonic.RCR -> count(step) > 1 ? RflagsBits.OF : 0;
            case Mnemonic.SAR, Mnemonic.SHLD, Mnemonic.SHRD -> afterShift(count(step));
            case Mnemonic.SHL, Mnemonic.SAL, Mnemonic.SHR ->
                afterShift(count(step)) | (count(step) >= bits(instruction) ? RflagsBits.CF : 0);
            default -> instruction.getRflagsUndefined();
        };
    }

    private static int afterShift(int count) {
        return (count > 0 ? RflagsBits.AF : 0) | (count > 1 ? RflagsBits.OF : 0);
    }

    private static int count(Step step) {
        Instruction shift = step.instruction();
        boolean inRegister = shift.getOpKind(shift.getOpCount() - 1) == OpKind.REGISTER;
        return (inRegister ? step.before().get(Reg.CL) : shift.getImmediate8()) & 31;
    }

    private static int bits(Instruction instruction) {
        return Byte.SIZE
                * (instruction.getOp0Kind() == OpKind.REGISTER
                        ? Register.getSize(instruction.getOp0Register())
                        : MemorySize.getSize(instruction.getMemorySize()));
    }
}
