package mode13.emulator.jvm.lower;

import com.github.icedland.iced.x86.Code;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.Register;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import mode13.emulator.core.Reg;
import mode13.emulator.jvm.ir.Expr;

/** Instructions that push and pop. In real mode the stack pointer is always SP, and it wraps. */
final class Stack {
    private static final int GENERAL_REGISTERS = 8;
    private static final int LEVELS = 32;

    private Stack() {}

    static boolean lower(Builder b) {
        switch (b.mnemonic()) {
            case Mnemonic.PUSH -> push(b, movedBytes(b), b.operand(0).read());
            case Mnemonic.POP -> popOperand(b, movedBytes(b));
            case Mnemonic.PUSHA -> pushAll(b, 2);
            case Mnemonic.PUSHAD -> pushAll(b, 4);
            case Mnemonic.POPA -> popAll(b, 2);
            case Mnemonic.POPAD -> popAll(b, 4);
            case Mnemonic.ENTER -> enter(b, b.instruction.getCode() == Code.ENTERW_IMM16_IMM8 ? 2 : 4);
            case Mnemonic.LEAVE -> leave(b, b.instruction.getCode() == Code.LEAVEW ? 2 : 4);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** How far a push, a pop, a call or a return moves SP. */
    static int movedBytes(Builder b) {
        return Math.abs(b.instruction.getStackPointerIncrement());
    }

    /** The stack at a distance from SP. */
    static InMemory at(Builder b, int distance, int bytes) {
        return InMemory.at(b, 8 * bytes, Reg.SS, Reg.SP).part(distance, 8 * bytes);
    }

    static void push(Builder b, int bytes, Expr... values) {
        for (int i = 0; i < values.length; i++) {
            at(b, -bytes * (i + 1), bytes).write(values[i]);
        }
        drop(b, -bytes * values.length);
    }

    static void drop(Builder b, int bytes) {
        b.increase(Reg.SP, Expr.of(bytes));
    }

    private static void popOperand(Builder b, int bytes) {
        Expr value = at(b, 0, bytes).read();
        Operand target = b.operand(0);
        // An address that is based on ESP sees it after the pop.
        if (target instanceof InMemory place && b.instruction.getMemoryBase() == Register.ESP) {
            target = place.part(bytes, place.bits());
        }
        target.write(value, () -> drop(b, bytes));
    }

    private static Reg general(int number, int bytes) {
        return Operand.sized(Reg.values()[Reg.AX.ordinal() + number], 8 * bytes);
    }

    private static void pushAll(Builder b, int bytes) {
        forAllRegisters(b, -GENERAL_REGISTERS * bytes, bytes, address -> {
            for (int number = 0; number < GENERAL_REGISTERS; number++) {
                b.store(bytes, address.apply(number), Expr.of(general(number, bytes)));
            }
            drop(b, -GENERAL_REGISTERS * bytes);
        });
    }

    private static void popAll(Builder b, int bytes) {
        forAllRegisters(b, 0, bytes, address -> {
            Expr[] values = new Expr[GENERAL_REGISTERS];
            Arrays.setAll(values, number -> b.load(bytes, address.apply(number)));
            drop(b, GENERAL_REGISTERS * bytes);
            for (int number = 0; number < GENERAL_REGISTERS; number++) {
                if (general(number, 2) != Reg.SP) {
                    b.set(general(number, bytes), values[number]);
                }
            }
        });
    }

    /**
     * Lowers PUSHA or POPA, given the address of each register's place. Intros do them for every pixel, so compiled
     * code gets only the case in which SP does not wrap on the way, where the addresses are a constant apart.
     */
    private static void forAllRegisters(Builder b, int distance, int bytes, Consumer<IntFunction<Expr>> instruction) {
        InMemory block = at(b, distance, bytes);
        int last = (GENERAL_REGISTERS - 1) * bytes;
        b.when(Expr.of(0xFFFF - last).lt(block.offset()), () -> {
            b.interpret();
            instruction.accept(
                    number -> block.part(last - number * bytes, 8 * bytes).address());
            b.jump(Expr.of(b.nextIp()));
        });
        Expr start = b.let(block.address());
        instruction.accept(number -> start.plus(last - number * bytes));
    }

    private static void enter(Builder b, int bytes) {
        Reg framePointer = Operand.sized(Reg.BP, 8 * bytes);
        Expr size = b.let(b.operand(0).read());
        int level = b.instruction.getImmediate8_2nd() & LEVELS - 1;
        int pushed = level == 0 ? bytes : (level + 1) * bytes;
        if (level > 1) {
            // Where the old frame meets the new one, a second attempt would read what the first has stored.
            Expr gap = Expr.of(Reg.SP).minus(Expr.of(Reg.BP));
            b.when(gap.plus(bytes).truncate(16).lt(Expr.of(pushed + bytes)), b::interpret);
        }
        at(b, -bytes, bytes).write(Expr.of(framePointer));
        for (int i = 1; i < level; i++) {
            InMemory outer = InMemory.at(b, 8 * bytes, Reg.SS, Reg.BP).part(-i * bytes, 8 * bytes);
            InMemory copy = at(b, -(i + 1) * bytes, bytes);
            b.scoped(() -> copy.write(outer.read()));
        }
        Expr upperHalf = bytes == 2 ? Expr.of(0) : Expr.of(Reg.ESP).and(0xFFFF0000);
        Expr frame = b.let(at(b, -bytes, bytes).offset().or(upperHalf));
        if (level > 0) {
            at(b, -pushed, bytes).write(frame);
        }
        b.set(framePointer, frame);
        b.increase(Reg.SP, size.plus(pushed).negated());
    }

    private static void leave(Builder b, int bytes) {
        Expr saved = InMemory.at(b, 8 * bytes, Reg.SS, Reg.BP).read();
        b.set(Reg.SP, Expr.of(Reg.BP).plus(bytes).truncate(16));
        b.set(Operand.sized(Reg.BP, 8 * bytes), saved);
    }
}
