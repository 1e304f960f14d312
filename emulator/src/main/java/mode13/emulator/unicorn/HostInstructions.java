package mode13.emulator.unicorn;

import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.OpKind;
import com.github.icedland.iced.x86.Register;
import mode13.emulator.core.Board;
import mode13.emulator.core.Cpu;
import mode13.emulator.core.Decoding;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Identity;
import mode13.emulator.core.Reg;
import mode13.emulator.core.Slot;
import mode13.emulator.core.Vector;

/**
 * The instructions that never reach Unicorn: those that talk to the machine around the processor, and those after
 * which the trap flag would not stop it.
 */
final class HostInstructions {
    /** What became of an instruction. */
    enum Outcome {
        NOT_OURS,
        DONE,
        INTERRUPTED
    }

    private final Board board;
    private final Cpu cpu;

    HostInstructions(Board board) {
        this.board = board;
        cpu = board.cpu;
    }

    /** The instruction's operands must have been located. */
    Outcome run(Decoded decoded) {
        Instruction instruction = decoded.instruction;
        switch (instruction.getMnemonic()) {
            case Mnemonic.INT -> {
                return interrupt(instruction, instruction.getImmediate8() & 0xFF);
            }
            case Mnemonic.INT1 -> {
                return interrupt(instruction, Vector.SINGLE_STEP);
            }
            case Mnemonic.INT3 -> {
                return interrupt(instruction, Vector.BREAKPOINT);
            }
            case Mnemonic.INTO -> {
                if (cpu.get(Flag.OF)) {
                    return interrupt(instruction, Vector.OVERFLOW);
                }
            }
            case Mnemonic.MOV, Mnemonic.POP -> {
                if (instruction.getOp0Register() == Register.SS) {
                    loadStackSegment(decoded);
                } else if (decoded.readsCr0()) {
                    storeMachineStatus(decoded);
                } else {
                    return Outcome.NOT_OURS;
                }
            }
            case Mnemonic.IN -> {
                Reg target = Decoding.register(instruction.getOp0Register());
                cpu.set(target, board.ports.read(port(instruction, 1), target.bits / 8));
            }
            case Mnemonic.OUT -> {
                Reg source = Decoding.register(instruction.getOp1Register());
                board.ports.write(port(instruction, 0), source.bits / 8, cpu.get(source));
            }
            case Mnemonic.HLT -> cpu.set(Slot.HALTED, 1);
            case Mnemonic.STI -> enableInterrupts();
            case Mnemonic.CPUID -> Identity.cpuid(cpu);
            case Mnemonic.RDTSC -> readTime();
            case Mnemonic.SMSW -> storeMachineStatus(decoded);
            case Mnemonic.CLTS, Mnemonic.INVD, Mnemonic.WBINVD, Mnemonic.RESERVEDNOP -> {}
            default -> {
                return Outcome.NOT_OURS;
            }
        }
        cpu.set(Reg.IP, instruction.getNextIP16());
        return Outcome.DONE;
    }

    private Outcome interrupt(Instruction instruction, int vector) {
        cpu.set(Reg.IP, instruction.getNextIP16());
        board.interrupt(vector);
        return Outcome.INTERRUPTED;
    }

    private int port(Instruction instruction, int operand) {
        boolean immediate = instruction.getOpKind(operand) == OpKind.IMMEDIATE8;
        return immediate ? instruction.getImmediate8() & 0xFF : cpu.get(Reg.DX);
    }

    private void loadStackSegment(Decoded decoded) {
        int segment = decoded.operands.length == 0
                ? cpu.get(Decoding.register(decoded.instruction.getOp1Register()))
                : board.memory.read16(decoded.operands[0].address(0));
        cpu.set(Reg.SS, segment);
        cpu.set(Reg.SP, cpu.get(Reg.SP) + decoded.instruction.getStackPointerIncrement());
        holdInterruptsOff();
    }

    private void enableInterrupts() {
        if (!cpu.get(Flag.IF) && !cpu.get(Flag.TF)) {
            holdInterruptsOff();
        }
        cpu.set(Flag.IF, true);
    }

    private void holdInterruptsOff() {
        cpu.set(Slot.SHADOW, (int) board.clock.now() + 1);
    }

    private void readTime() {
        board.activity.act();
        cpu.set(Reg.EAX, (int) board.clock.now());
        cpu.set(Reg.EDX, (int) (board.clock.now() >>> 32));
    }

    private void storeMachineStatus(Decoded decoded) {
        if (decoded.operands.length == 0) {
            cpu.set(Decoding.register(decoded.instruction.getOp0Register()), Identity.MACHINE_STATUS);
        } else {
            board.memory.write16(decoded.operands[0].address(0), Identity.MACHINE_STATUS);
        }
    }
}
