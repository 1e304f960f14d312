package mode13.emulator.jvm.compile;

import java.util.List;
import mode13.emulator.core.Cpu;
import mode13.emulator.core.Reg;
import mode13.emulator.core.Slot;
import mode13.emulator.core.X87;
import mode13.emulator.jvm.ir.Expr;
import mode13.emulator.jvm.ir.Op;
import mode13.emulator.jvm.ir.Real;
import mode13.emulator.jvm.ir.Stmt;

/**
 * Numbers a region's variables: the interpreter's cells, then views of the general registers, then the doubles.
 *
 * <p>Each way of reading a register (EAX, AX, AL, AH, and the upper half) has a variable of its own. A write assigns
 * them all, and those that nothing reads are then dropped, so a read seldom has to mask or shift.
 *
 * <p>The variable of SP is loose: its upper bits mean nothing. HotSpot then sums a series of pushes up, and none has to
 * wait for the one before.
 */
final class Cells {
    static final int GENERAL_REGISTERS = 8;
    static final int UPPER_HALF = 0xFFFF0000;

    private static final int PARTS = Slot.COUNT + Cpu.SCRATCH;
    private static final int UPPER_HALVES = PARTS + Reg.EAX.ordinal();
    static final int REALS = UPPER_HALVES + GENERAL_REGISTERS;
    static final int COUNT = REALS + X87.DEPTH + X87.SCRATCH;

    private static final Reg[] REGISTERS = Reg.values();

    private Cells() {}

    static int of(Reg register) {
        return register.bits == 32 ? register.slot.ordinal() : PARTS + register.ordinal();
    }

    static int of(Real.Var variable) {
        return REALS + variable.cell();
    }

    /** Whether the cell outlives an instruction. */
    static boolean isState(int cell) {
        return cell < Slot.COUNT || cell >= REALS && cell < REALS + X87.DEPTH;
    }

    /** The 16-bit register in a slot. */
    static Reg word(int slot) {
        return REGISTERS[Reg.AX.ordinal() + slot];
    }

    /** The slot that an integer cell is a view of, or the cell itself. */
    static int slotOf(int cell) {
        return cell < PARTS ? cell : cell < UPPER_HALVES ? REGISTERS[cell - PARTS].slot.ordinal() : cell - UPPER_HALVES;
    }

    /** An integer cell's value, given that of its slot. The masks also tell HotSpot that addresses are in range. */
    static Expr view(int cell, Expr slot) {
        if (cell >= UPPER_HALVES) {
            return slot.and(UPPER_HALF);
        }
        if (cell >= PARTS) {
            Reg part = REGISTERS[cell - PARTS];
            return slot.shr(part.shift).and(part.mask);
        }
        return cell >= Slot.ES.ordinal() && cell <= Slot.GS.ordinal() ? slot.and(0xFFFF0) : slot;
    }

    static boolean isCutToWord(Expr value) {
        return value instanceof Expr.Binary and
                && and.op() == Op.AND
                && and.right() instanceof Expr.Const mask
                && mask.value() == 0xFFFF;
    }

    /** A value with the same low 16 bits, and without the masks that only keep the others clear. */
    static Expr loosen(Expr value) {
        if (value instanceof Expr.Get get && get.register() == Reg.SP) {
            return new Expr.Var(of(Reg.SP));
        }
        if (value instanceof Expr.Binary sum && sum.op() == Op.ADD) {
            return loosen(sum.left()).plus(loosen(sum.right()));
        }
        return isCutToWord(value) ? loosen(((Expr.Binary) value).left()) : value;
    }

    /** Adds the assignments that write a register. */
    static void put(Reg register, Expr value, List<Stmt> into) {
        int slot = register.slot.ordinal();
        Expr.Var whole = new Expr.Var(slot);
        Expr.Var upper = new Expr.Var(UPPER_HALVES + slot);
        Expr.Var word = new Expr.Var(of(word(slot)));
        Expr.Var low = new Expr.Var(PARTS + Reg.AL.ordinal() + slot);
        Expr.Var high = new Expr.Var(PARTS + Reg.AH.ordinal() + slot);
        into.add(new Stmt.Set(new Expr.Var(of(register)), register == Reg.SP ? loosen(value) : value));
        if (register.bits == 32) {
            into.add(new Stmt.Set(upper, whole.and(UPPER_HALF)));
            into.add(new Stmt.Set(word, whole.truncate(16)));
        } else {
            if (register.bits == 8) {
                into.add(new Stmt.Set(word, high.shl(8).or(low)));
            }
            into.add(new Stmt.Set(whole, upper.or(new Expr.Get(word(slot)))));
        }
        if (register.bits > 8 && slot <= Slot.EBX.ordinal()) {
            into.add(new Stmt.Set(low, word.truncate(8)));
            into.add(new Stmt.Set(high, word.shr(8)));
        }
    }
}
