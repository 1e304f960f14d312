package mode13.emulator.crosscheck;

import java.util.Locale;
import mode13.emulator.core.Extended;

/**
 * One thing that the two engines left different.
 *
 * @param place the register, flag or address
 */
public record Mismatch(Kind kind, Object place, Object first, Object second) {
    /** What sort of place it is. */
    public enum Kind {
        REGISTER,
        FLAG,
        BYTE,
        /** C0 to C3. */
        X87_CONDITION,
        X87_EXCEPTIONS,
        X87_VALUE,
        /** The control word, the top of the stack, or whether a register is empty. */
        X87_STATE,
        OTHER
    }

    String describe(String firstName, String secondName) {
        String name = kind == Kind.BYTE ? "byte at " + text(place) : place.toString();
        return name + ": " + text(first) + " on " + firstName + ", " + text(second) + " on " + secondName;
    }

    private static String text(Object value) {
        if (value instanceof Extended real) {
            return String.format(
                    Locale.ROOT, "%s (%04x %016x)", real.toDouble(), real.signAndExponent(), real.significand());
        }
        if (value instanceof Boolean flag) {
            return flag ? "1" : "0";
        }
        return value instanceof Integer number ? "0x" + Integer.toHexString(number) : value.toString();
    }
}
