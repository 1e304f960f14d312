package mode13.emulator.jvm.lower;

import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.Register;
import mode13.emulator.core.Identity;
import mode13.emulator.core.Reg;
import mode13.emulator.core.Slot;
import mode13.emulator.jvm.ir.Expr;
import mode13.emulator.jvm.ir.Stmt;

/** Ports, halting, and what a program may ask about the processor. */
final class SystemInstructions {
    private static final Expr MACHINE_STATUS = Expr.of(Identity.MACHINE_STATUS);

    private SystemInstructions() {}

    static boolean lower(Builder b) {
        switch (b.mnemonic()) {
            case Mnemonic.IN -> {
                Operand target = b.operand(0);
                target.write(in(b, target.bits() / 8, b.operand(1).read()));
            }
            case Mnemonic.OUT -> {
                Operand source = b.operand(1);
                b.add(new Stmt.Out(source.bits() / 8, b.operand(0).read(), source.read()));
            }
            case Mnemonic.HLT -> b.host(board -> board.cpu.set(Slot.HALTED, 1));
            case Mnemonic.RDTSC -> {
                b.set(Reg.EAX, new Expr.Now(0));
                b.set(Reg.EDX, new Expr.Now(32));
            }
            case Mnemonic.CPUID -> b.host(board -> Identity.cpuid(board.cpu));
            case Mnemonic.SMSW -> b.operand(0).write(MACHINE_STATUS);
            case Mnemonic.CLTS, Mnemonic.INVD, Mnemonic.WBINVD -> {}
            case Mnemonic.MOV -> {
                if (b.instruction.getOp1Register() != Register.CR0) {
                    return false;
                }
                b.operand(0).write(MACHINE_STATUS);
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    static Expr in(Builder b, int bytes, Expr port) {
        Expr.Var value = b.scratch();
        b.add(new Stmt.In(value, bytes, port));
        return value;
    }
}
