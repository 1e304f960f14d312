package mode13.emulator.core;

import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.OpKind;
import com.github.icedland.iced.x86.Register;
import java.util.Optional;

/** What later or larger processors have and ours does not. */
public enum Missing {
    PROTECTED_MODE("protected mode"),
    MMX("MMX"),
    SSE("SSE"),
    OTHER("this instruction");

    private final String name;

    Missing(String name) {
        this.name = name;
    }

    /** What an instruction that we lack belongs to. Nothing, if it is an invalid opcode in real mode anywhere. */
    public static Optional<Missing> featureOf(Instruction instruction) {
        return switch (instruction.getMnemonic()) {
            case Mnemonic.UD0, Mnemonic.UD1, Mnemonic.UD2, Mnemonic.ARPL, Mnemonic.LAR, Mnemonic.LSL ->
                Optional.empty();
            case Mnemonic.SLDT, Mnemonic.LLDT, Mnemonic.STR, Mnemonic.LTR, Mnemonic.VERR, Mnemonic.VERW ->
                Optional.empty();
            case Mnemonic.LGDT, Mnemonic.LIDT, Mnemonic.SGDT, Mnemonic.SIDT, Mnemonic.LMSW, Mnemonic.MOV ->
                Optional.of(PROTECTED_MODE);
            case Mnemonic.EMMS -> Optional.of(MMX);
            case Mnemonic.LDMXCSR, Mnemonic.STMXCSR -> Optional.of(SSE);
            default -> Optional.of(byRegisters(instruction));
        };
    }

    private static Missing byRegisters(Instruction instruction) {
        Missing feature = OTHER;
        for (int i = 0; i < instruction.getOpCount(); i++) {
            int register = instruction.getOpKind(i) == OpKind.REGISTER ? instruction.getOpRegister(i) : Register.NONE;
            if (Register.isVectorRegister(register)) {
                return SSE;
            }
            feature = Register.isMM(register) ? MMX : feature;
        }
        return feature;
    }

    /**
     * Stops the machine at the instruction, unless the program has hooked the invalid-opcode fault to find out whether
     * it is there. The caller then raises that fault.
     */
    public void stopUnlessProbed(Board board) {
        int vector = 4 * Vector.INVALID_OPCODE;
        Memory memory = board.memory;
        int handler = (memory.peek(vector + 3) << 12) + (memory.peek(vector + 2) << 4);
        handler += memory.peek(vector + 1) << 8 | memory.peek(vector);
        if (this == PROTECTED_MODE || handler == 0 || memory.has(handler, Mark.READ_ONLY)) {
            String place = Decoding.describe(memory, board.cpu.get(Reg.CS), board.cpu.get(Reg.IP));
            throw new CannotGoOn(name + " is not emulated, at " + place);
        }
    }
}
