package mode13.emulator.core;

import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.MemorySize;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.OpKind;
import com.github.icedland.iced.x86.Register;

/** Finds the breakpoints that the next instruction meets: by its address, its port or its vector. */
public final class Breaks {
    private final Board board;
    private final Cpu cpu;
    private final Hits hits;

    Breaks(Board board) {
        this.board = board;
        cpu = board.cpu;
        hits = board.hits;
    }

    public void check() {
        if (hits.halts && cpu.isHalted()) {
            hits.add(Hit.Kind.HALT, 0);
        }
        if (cpu.isHalted() || cpu.get(Slot.REPEATING) != 0) {
            return;
        }
        if (board.memory.has(cpu.pc(), Mark.BREAK)) {
            hits.add(Hit.Kind.EXECUTE, cpu.pc());
        }
        if (hits.watchesInstructions()) {
            check(Decoding.decoder(board.memory, cpu.get(Slot.CS), cpu.get(Reg.IP))
                    .decode());
        }
    }

    /** For compiled code, which returns if so, and leaves it to the machine to find the hits again. */
    public boolean wouldStop() {
        check();
        boolean stops = hits.matter();
        hits.clear();
        return stops;
    }

    private void check(Instruction next) {
        switch (next.getMnemonic()) {
            case Mnemonic.INT -> vector(next.getImmediate8() & 0xFF);
            case Mnemonic.INT1 -> vector(Vector.SINGLE_STEP);
            case Mnemonic.INT3 -> vector(Vector.BREAKPOINT);
            case Mnemonic.INTO -> {
                if (cpu.get(Flag.OF)) {
                    vector(Vector.OVERFLOW);
                }
            }
            case Mnemonic.IN -> ports(next, 1, Register.getSize(next.getOp0Register()));
            case Mnemonic.OUT -> ports(next, 0, Register.getSize(next.getOp1Register()));
            case Mnemonic.INSB, Mnemonic.INSW, Mnemonic.INSD, Mnemonic.OUTSB, Mnemonic.OUTSW, Mnemonic.OUTSD ->
                ports(next, 0, MemorySize.getSize(next.getMemorySize()));
            default -> {}
        }
    }

    private void vector(int vector) {
        if (hits.vectors.get(vector)) {
            hits.add(Hit.Kind.INTERRUPT, vector);
        }
    }

    private void ports(Instruction next, int operand, int bytes) {
        int first = next.getOpKind(operand) == OpKind.IMMEDIATE8 ? next.getImmediate8() & 0xFF : cpu.get(Reg.DX);
        for (int port = first; port < first + bytes; port++) {
            if (hits.ports.get(port)) {
                hits.add(Hit.Kind.PORT, port);
            }
        }
    }
}
