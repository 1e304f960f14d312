package mode13.emulator.jvm.lower;

import com.github.icedland.iced.x86.ConditionCode;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.Register;
import mode13.emulator.core.Reg;
import mode13.emulator.jvm.ir.Expr;

/** Instructions that copy, widen or exchange a value and leave the flags alone. */
final class Moves {
    private Moves() {}

    static boolean lower(Builder b) {
        switch (b.mnemonic()) {
            case Mnemonic.NOP, Mnemonic.RESERVEDNOP, Mnemonic.WAIT -> {}
            case Mnemonic.MOV -> {
                if (b.instruction.getOp0Register() > Register.GS || b.instruction.getOp1Register() > Register.GS) {
                    return false;
                }
                move(b.operand(0), b.operand(1));
            }
            case Mnemonic.MOVZX -> move(b.operand(0), b.operand(1));
            case Mnemonic.MOVSX -> signExtend(b.operand(0), b.operand(1));
            case Mnemonic.CBW -> signExtend(register(b, Reg.AX), register(b, Reg.AL));
            case Mnemonic.CWDE -> signExtend(register(b, Reg.EAX), register(b, Reg.AX));
            case Mnemonic.CWD -> b.set(Reg.DX, Expr.of(Reg.AX).signExtend(16).shr(16));
            case Mnemonic.CDQ -> b.set(Reg.EDX, Expr.of(Reg.EAX).sar(31));
            case Mnemonic.LEA -> {
                Operand target = b.operand(0);
                target.write(InMemory.of(b, 1).offset().truncate(target.bits()));
            }
            case Mnemonic.XLATB -> b.set(Reg.AL, b.operand(0).read());
            case Mnemonic.XCHG -> exchange(b);
            case Mnemonic.BSWAP -> swapBytes(b.operand(0));
            case Mnemonic.LDS -> loadPointer(b, Reg.DS);
            case Mnemonic.LES -> loadPointer(b, Reg.ES);
            case Mnemonic.LFS -> loadPointer(b, Reg.FS);
            case Mnemonic.LGS -> loadPointer(b, Reg.GS);
            case Mnemonic.LSS -> loadPointer(b, Reg.SS);
            default -> {
                return conditional(b);
            }
        }
        return true;
    }

    /** SETcc and CMOVcc: all that has a condition and does not jump. */
    private static boolean conditional(Builder b) {
        int code = b.instruction.getConditionCode();
        if (code == ConditionCode.NONE || b.instruction.isJccShortOrNear() || b.instruction.isLoopcc()) {
            return false;
        }
        Operand target = b.operand(0);
        if (b.instruction.getOpCount() == 1) {
            target.write(Flags.condition(code));
        } else {
            Expr source = b.operand(1).read();
            b.when(Flags.condition(code), () -> target.write(source));
        }
        return true;
    }

    private static Operand register(Builder b, Reg register) {
        return new Operand.InRegister(b, register);
    }

    private static void move(Operand target, Operand source) {
        target.write(source.read());
    }

    private static void signExtend(Operand target, Operand source) {
        target.write(source.read().signExtend(source.bits()).truncate(target.bits()));
    }

    /** iced puts a memory operand first, so the store comes first. */
    private static void exchange(Builder b) {
        Operand first = b.operand(0);
        Operand second = b.operand(1);
        Expr old = b.let(first.read());
        first.write(second.read());
        second.write(old);
    }

    /** On a 16-bit register it gives zero, as processors do. */
    private static void swapBytes(Operand operand) {
        Expr swapped = new Expr.Call((a, x, y) -> Integer.reverseBytes(a), operand.read());
        operand.write(swapped.truncate(operand.bits()));
    }

    private static void loadPointer(Builder b, Reg segment) {
        Operand target = b.operand(0);
        InMemory pointer = InMemory.of(b, 1);
        Expr offset = pointer.part(0, target.bits()).read();
        b.set(segment, pointer.part(target.bits() / 8, 16).read());
        target.write(offset);
    }
}
