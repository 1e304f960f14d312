package mode13.emulator.unicorn;

import com.github.icedland.iced.x86.Code;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.Mnemonic;
import mode13.emulator.core.Decoding;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Reg;
import mode13.emulator.core.X87;
import mode13.emulator.core.X87Stack;
import mode13.emulator.crosscheck.Mismatch;
import mode13.emulator.crosscheck.Step;

/** Where Unicorn departs from Intel's manual, so that a cross-check can pass over it. Each case is kept narrow. */
public final class KnownFaults {
    private static final double LARGEST_ANGLE = 0x1p63;
    /** Below this, adding or subtracting 1 in a double loses too many bits. */
    private static final double NEAR_ZERO = 0.125;

    private static final double LARGEST_QUOTIENT = 0x1p52;
    private static final double BCD_LIMIT = 1e18;

    private KnownFaults() {}

    public static boolean cover(Step step, Mismatch mismatch) {
        Instruction instruction = step.instruction();
        if (instruction.getCode() == Code.ENTERD_IMM16_IMM8) {
            // It sets only BP and not all of EBP, and when SP wraps it pushes a frame pointer that has not.
            return mismatch.place() == Reg.EBP
                    || mismatch.kind() == Mismatch.Kind.BYTE && step.before().get(Reg.SP) < Integer.BYTES;
        }
        if (instruction.getMnemonic() == Mnemonic.CALL && instruction.getIP() + instruction.getLength() > 0xFFFF) {
            // A 32-bit return address does not wrap at the end of the segment.
            return mismatch.kind() == Mismatch.Kind.BYTE;
        }
        if (!Decoding.isX87(instruction) || mismatch.kind() == Mismatch.Kind.OTHER) {
            return false;
        }
        return mismatch.kind() == Mismatch.Kind.X87_EXCEPTIONS
                || isStackFault(step)
                || isWrongFor(instruction, step.before().x87, mismatch);
    }

    /** Unicorn does not notice one: C1 stays, and a result that goes into an empty register leaves that empty. */
    private static boolean isStackFault(Step step) {
        X87Stack stack = step.before().x87.stack();
        boolean pushes = step.instruction().getFpuStackIncrementInfo().increment < 0;
        return pushes && !stack.isEmpty(X87.DEPTH - 1) || step.readsX87Register(stack::isEmpty);
    }

    private static boolean isWrongFor(Instruction instruction, X87 x87, Mismatch mismatch) {
        double top = x87.get(0);
        double size = Math.abs(top);
        Object place = mismatch.place();
        boolean inValue = mismatch.kind() == Mismatch.Kind.X87_VALUE;
        return switch (instruction.getMnemonic()) {
            case Mnemonic.FCOMI, Mnemonic.FCOMIP, Mnemonic.FUCOMI, Mnemonic.FUCOMIP ->
                place == Flag.OF || place == Flag.SF || place == Flag.AF;
            case Mnemonic.FSIN, Mnemonic.FCOS, Mnemonic.FSINCOS, Mnemonic.FPTAN ->
                size == LARGEST_ANGLE || !Double.isFinite(top);
            case Mnemonic.F2XM1 -> inValue && size < NEAR_ZERO;
            case Mnemonic.FYL2X -> !(top > 0);
            case Mnemonic.FYL2XP1 -> !(top > -1) || inValue && size < NEAR_ZERO;
            case Mnemonic.FXTRACT -> !Double.isFinite(top);
            case Mnemonic.FSCALE -> Double.isInfinite(x87.get(1));
            case Mnemonic.FPREM -> isRemainderWrong(top, x87.get(1), top % x87.get(1));
            case Mnemonic.FPREM1 -> isRemainderWrong(top, x87.get(1), Math.IEEEremainder(top, x87.get(1)));
            case Mnemonic.FISTTP -> !(size < Integer.MAX_VALUE);
            case Mnemonic.FBSTP -> !(size < BCD_LIMIT) || size < 1;
            case Mnemonic.FNSTENV -> place.equals("x87 control word");
            default -> false;
        };
    }

    /** Unicorn divides, rounds and multiplies back in doubles, and takes a smaller exponent to mean no change. */
    private static boolean isRemainderWrong(double dividend, double divisor, double exact) {
        double quotient = Math.rint((dividend - exact) / divisor);
        boolean usual = Math.abs(quotient) < LARGEST_QUOTIENT && Double.isFinite(divisor);
        boolean unchanged = Math.getExponent(dividend) < Math.getExponent(divisor);
        return !usual || Double.compare(exact, unchanged ? dividend : dividend - divisor * quotient) != 0;
    }
}
