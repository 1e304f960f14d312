package mode13.emulator.jvm.lower;

import com.github.icedland.iced.x86.ConditionCode;
import com.github.icedland.iced.x86.Mnemonic;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Reg;
import mode13.emulator.core.Slot;
import mode13.emulator.jvm.ir.Expr;

/** Instructions that read or write the flags as such. */
final class FlagInstructions {
    private static final Expr INTR = Expr.of(Slot.INTR);

    private FlagInstructions() {}

    static boolean lower(Builder b) {
        switch (b.mnemonic()) {
            case Mnemonic.CLC -> b.flags.setCarry(Expr.of(0));
            case Mnemonic.STC -> b.flags.setCarry(Expr.of(1));
            case Mnemonic.CMC -> b.flags.setCarry(Flags.CARRY.xor(1));
            case Mnemonic.SALC -> b.set(Reg.AL, Flags.CARRY.negated().truncate(8));
            case Mnemonic.CLD -> b.set(Slot.DIRECTION, Expr.of(1));
            case Mnemonic.STD -> b.set(Slot.DIRECTION, Expr.of(-1));
            case Mnemonic.CLI -> b.set(Slot.SYSTEM_FLAGS, Flags.SYSTEM.and(~Flag.IF.mask));
            case Mnemonic.STI -> enableInterrupts(b);
            case Mnemonic.LAHF -> b.set(Reg.AH, Flags.lowByte());
            case Mnemonic.SAHF ->
                b.flags.setArithmetic(
                        Expr.of(Reg.AH).or(Flags.condition(ConditionCode.O).shl(Flag.OF.bit)));
            case Mnemonic.PUSHF, Mnemonic.PUSHFD -> Stack.push(b, Stack.movedBytes(b), Flags.all());
            case Mnemonic.POPF, Mnemonic.POPFD -> {
                restore(b, Stack.at(b, 0, Stack.movedBytes(b)));
                Stack.drop(b, Stack.movedBytes(b));
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Compiled code does not look for interrupts or traps, so it leaves whatever may let one in to the interpreter. */
    private static void enableInterrupts(Builder b) {
        b.when(INTR, b::interpret);
        b.when(Flags.SYSTEM.and(Flag.IF.mask | Flag.TF.mask).isZero(), b::holdInterruptsOff);
        b.set(Slot.SYSTEM_FLAGS, Flags.SYSTEM.or(Flag.IF.mask));
    }

    /** Loads FLAGS or EFLAGS. */
    static void restore(Builder b, InMemory source) {
        Expr word = source.read();
        b.when(word.and(Flag.TF.mask).or(INTR), b::interpret);
        b.flags.setArithmetic(word);
        b.set(Slot.DIRECTION, word.bit(Flag.DF.bit).negated().or(1));
        Expr kept = source.bits() == 16 ? Flags.SYSTEM.and(0xFFFF0000) : Expr.of(0);
        b.set(Slot.SYSTEM_FLAGS, word.and(Flag.SYSTEM).or(kept));
    }
}
