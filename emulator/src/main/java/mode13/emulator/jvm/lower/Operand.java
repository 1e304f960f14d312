package mode13.emulator.jvm.lower;

import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.OpKind;
import mode13.emulator.core.Decoding;
import mode13.emulator.core.Reg;
import mode13.emulator.jvm.ir.Expr;

/** A register, a place in memory or an immediate. */
interface Operand {
    int bits();

    Expr read();

    /** The value must fit. */
    void write(Expr value);

    /**
     * Writes a result and has other state changed, in the order that is safe for this kind of operand: a store must
     * come first, and a register must keep its old value for the other changes to read.
     */
    default void write(Expr value, Runnable otherChanges) {
        otherChanges.run();
        write(value);
    }

    /** A register. */
    record InRegister(Builder b, Reg register) implements Operand {
        @Override
        public int bits() {
            return register.bits;
        }

        @Override
        public Expr read() {
            return Expr.of(register);
        }

        @Override
        public void write(Expr value) {
            b.set(register, value);
            if (register == Reg.SS) {
                b.holdInterruptsOff();
            }
        }
    }

    /** A number in the instruction. */
    record Immediate(int bits, Expr read) implements Operand {
        @Override
        public void write(Expr value) {
            throw new IllegalStateException("an immediate cannot be written");
        }
    }

    static Operand of(Builder b, int index) {
        Instruction instruction = b.instruction;
        return switch (instruction.getOpKind(index)) {
            case OpKind.REGISTER -> new InRegister(b, Decoding.register(instruction.getOpRegister(index)));
            case OpKind.IMMEDIATE8, OpKind.IMMEDIATE8_2ND -> new Immediate(8, b.encoding.immediate(index, 8));
            case OpKind.IMMEDIATE16, OpKind.IMMEDIATE8TO16 -> new Immediate(16, b.encoding.immediate(index, 16));
            case OpKind.IMMEDIATE32, OpKind.IMMEDIATE8TO32 -> new Immediate(32, b.encoding.immediate(index, 32));
            default -> InMemory.of(b, index);
        };
    }

    /** The register of another width that starts where a 16-bit one does. */
    static Reg sized(Reg word, int bits) {
        int groups = bits == 8 ? -1 : bits == 16 ? 0 : 1;
        return Reg.values()[word.ordinal() + 8 * groups];
    }
}
