package mode13.emulator.crosscheck;

import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.MemorySize;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.OpKind;
import mode13.emulator.core.Decoding;
import mode13.emulator.core.Extended;
import mode13.emulator.core.X87;

/** What may differ between an x87 that computes in doubles, with one NaN, and one that has 80 bits. */
final class Precision {
    /** In units of a double's last place. Two libraries' transcendental functions need a few. */
    private static final int TOLERANCE = 32;

    private static final int PRECISION_CONTROL = 0x300;
    private static final int ROUNDING_CONTROL = 0xC00;
    private static final int ROUND_DOWN = 0x400;
    private static final double SINGLE_TO_DOUBLE_UNIT = 0x1p29;

    private Precision() {}

    static boolean covers(Step step, Mismatch mismatch) {
        Instruction instruction = step.instruction();
        if (!Decoding.isX87(instruction)) {
            return false;
        }
        X87 x87 = step.before().x87;
        if (mismatch.first() instanceof Extended first && mismatch.second() instanceof Extended second) {
            double a = first.toDouble();
            double b = second.toDouble();
            if (Double.isNaN(a) && Double.isNaN(b) || !keepsEveryBit(instruction) && areClose(a, b, x87)) {
                return true;
            }
        }
        if (mismatch.place().equals("C1") && !reportsInC1(instruction)) {
            return true;
        }
        // Whatever follows from an operand that has more bits than a double, one engine has worked out without them.
        return mismatch.kind() != Mismatch.Kind.X87_STATE
                && !keepsEveryBit(instruction)
                && step.readsX87Register(x87.stack()::isExact);
    }

    private static boolean areClose(double a, double b, X87 x87) {
        boolean single = (x87.control() & PRECISION_CONTROL) == 0;
        double unit = Math.ulp(Math.min(Math.abs(a), Math.abs(b))) * (single ? SINGLE_TO_DOUBLE_UNIT : 1);
        // Only rounding down makes x - x a negative zero.
        boolean roundsDown = (x87.control() & ROUNDING_CONTROL) == ROUND_DOWN;
        return Double.compare(a, b) == 0 || (a != b || roundsDown) && Math.abs(a - b) <= TOLERANCE * unit;
    }

    /** After the others, C1 says which way the last bit was rounded. */
    private static boolean reportsInC1(Instruction instruction) {
        return switch (instruction.getMnemonic()) {
            case Mnemonic.FXAM, Mnemonic.FPREM, Mnemonic.FPREM1, Mnemonic.FLDENV, Mnemonic.FRSTOR -> true;
            default -> false;
        };
    }

    private static boolean keepsEveryBit(Instruction instruction) {
        return switch (instruction.getMnemonic()) {
            case Mnemonic.FLD, Mnemonic.FILD, Mnemonic.FBLD, Mnemonic.FXCH, Mnemonic.FBSTP -> true;
            case Mnemonic.FST, Mnemonic.FSTP, Mnemonic.FSTPNCE, Mnemonic.FISTP, Mnemonic.FISTTP ->
                instruction.getOp0Kind() == OpKind.REGISTER
                        || instruction.getMemorySize() == MemorySize.FLOAT80
                        || instruction.getMemorySize() == MemorySize.INT64;
            default -> false;
        };
    }
}
