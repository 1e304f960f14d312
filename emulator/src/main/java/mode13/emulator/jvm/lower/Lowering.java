package mode13.emulator.jvm.lower;

import java.util.function.IntPredicate;
import mode13.emulator.core.Decoding;
import mode13.emulator.core.Memory;
import mode13.emulator.core.X87Stack;

/** Decodes an instruction and hands it to its family. */
public final class Lowering {
    private Lowering() {}

    /** Takes the instruction's segment base and offset, the x87 stack's bits, and which addresses have been patched. */
    public static Lowered lower(Memory memory, int base, int ip, int stack, IntPredicate patched) {
        Builder b = new Builder(new Encoding(memory, base, ip, patched));
        if (b.instruction.isInvalid()) {
            b.fault(Decoding.faultOfInvalid(b.instruction));
        } else if (!lowerInteger(b) && !X87Instructions.lower(b, new X87Stack(stack))) {
            Unsupported.lower(b);
        }
        return new Lowered(base, b, stack);
    }

    private static boolean lowerInteger(Builder b) {
        return Moves.lower(b)
                || Arithmetic.lower(b)
                || Jumps.lower(b)
                || Stack.lower(b)
                || Shifts.lower(b)
                || Strings.lower(b)
                || MulDiv.lower(b)
                || Bits.lower(b)
                || Decimal.lower(b)
                || FlagInstructions.lower(b)
                || SystemInstructions.lower(b);
    }
}
