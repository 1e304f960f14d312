package mode13.emulator.unicorn;

import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.OpKind;
import com.github.icedland.iced.x86.Register;
import mode13.emulator.core.Board;
import mode13.emulator.core.Cpu;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Reg;
import mode13.emulator.core.Slot;
import mode13.emulator.core.Vector;

/** Has Unicorn run one instruction, or one iteration of a REP, and adds what it leaves to its host. */
final class NativeInstructions {
    private static final Operand[] NO_OPERANDS = {};

    private final Board board;
    private final Cpu cpu;

    NativeInstructions(Board board) {
        this.board = board;
        cpu = board.cpu;
    }

    /** Says whether it ended in a fault. The instruction's operands must have been located. */
    boolean run(Decoded decoded, Sandbox sandbox) {
        boolean skipped = decoded.counter != null && cpu.get(decoded.counter) == 0;
        Operand[] operands = skipped ? NO_OPERANDS : decoded.operands;
        int mnemonic = decoded.instruction.getMnemonic();
        int ip = cpu.get(Reg.IP);
        sandbox.begin();
        for (Operand operand : operands) {
            operand.send(board.memory, sandbox);
        }
        if (mnemonic == Mnemonic.IDIV && hasLowestDividend(decoded)) {
            board.raise(Vector.DIVIDE_ERROR);
            return true;
        }
        if (decoded.isX87) {
            X87Registers.send(cpu.x87, sandbox.x87);
        }
        IntegerRegisters.send(cpu, sandbox.integers);
        sandbox.run(cpu.pc(), decoded.encoding);
        sandbox.integers.receive();

        boolean stayed = IntegerRegisters.ip(sandbox.integers) == ip;
        if (stayed && canFault(mnemonic)) {
            sandbox.recoverFromFault();
            board.raise(mnemonic == Mnemonic.BOUND ? Vector.BOUND_RANGE : Vector.DIVIDE_ERROR);
            return true;
        }
        for (Operand operand : operands) {
            complete(mnemonic, operand, sandbox);
            operand.receive(sandbox, board.memory);
        }
        takeRegisters(decoded, sandbox);
        if (decoded.counter != null) {
            cpu.set(Slot.REPEATING, stayed ? 1 : 0);
        }
        return false;
    }

    private static boolean canFault(int mnemonic) {
        return switch (mnemonic) {
            case Mnemonic.DIV, Mnemonic.IDIV, Mnemonic.AAM, Mnemonic.BOUND -> true;
            default -> false;
        };
    }

    /** No quotient of it fits. Unicorn would try it on the host, where a divisor of -1 can kill the process. */
    private boolean hasLowestDividend(Decoded division) {
        int size = division.operands.length == 0
                ? Register.getSize(division.instruction.getOp0Register())
                : division.operands[0].size();
        return size == 2 && cpu.get(Reg.DX) == 0x8000 && cpu.get(Reg.AX) == 0
                || size == 4 && cpu.get(Reg.EDX) == Integer.MIN_VALUE && cpu.get(Reg.EAX) == 0;
    }

    /** Unicorn's ports lead nowhere, and the trap flag that it pushes is ours. */
    private void complete(int mnemonic, Operand operand, Sandbox sandbox) {
        switch (mnemonic) {
            case Mnemonic.INSB, Mnemonic.INSW, Mnemonic.INSD ->
                operand.setValue(sandbox, board.ports.read(cpu.get(Reg.DX), operand.size()));
            case Mnemonic.OUTSB, Mnemonic.OUTSW, Mnemonic.OUTSD ->
                board.ports.write(cpu.get(Reg.DX), operand.size(), operand.value(sandbox));
            case Mnemonic.PUSHF, Mnemonic.PUSHFD ->
                operand.setValue(sandbox, operand.value(sandbox) & (cpu.get(Flag.TF) ? -1 : ~Flag.TF.mask));
            default -> {}
        }
    }

    private void takeRegisters(Decoded decoded, Sandbox sandbox) {
        Instruction instruction = decoded.instruction;
        int mnemonic = instruction.getMnemonic();
        boolean returns = mnemonic == Mnemonic.IRET || mnemonic == Mnemonic.IRETD;
        IntegerRegisters.take(
                sandbox.integers, cpu, returns || mnemonic == Mnemonic.POPF || mnemonic == Mnemonic.POPFD);
        if (returns && cpu.pc() != 0 && cpu.pc() == cpu.get(Slot.SPLIT_REP)) {
            cpu.set(Slot.REPEATING, 1);
            cpu.set(Slot.SPLIT_REP, 0);
        }
        if (decoded.isX87) {
            X87Registers.receive(sandbox.x87, cpu.x87, storedRegister(instruction));
        }
    }

    /** The i of the ST(i) that an FST or FSTP has filled, as the stack is after it, or -1. */
    private static int storedRegister(Instruction instruction) {
        boolean stores =
                switch (instruction.getMnemonic()) {
                    case Mnemonic.FST, Mnemonic.FSTP, Mnemonic.FSTPNCE -> instruction.getOp0Kind() == OpKind.REGISTER;
                    default -> false;
                };
        return stores
                ? instruction.getOp0Register() - Register.ST0 - instruction.getFpuStackIncrementInfo().increment
                : -1;
    }
}
