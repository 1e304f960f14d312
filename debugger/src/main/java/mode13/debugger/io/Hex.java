package mode13.debugger.io;

import java.util.HexFormat;

/** Numbers as the debugger shows them: in lower case, with leading zeros. */
public final class Hex {
    private Hex() {}

    public static String of(long value, int digits) {
        return HexFormat.of().toHexDigits(value, digits);
    }

    public static String word(int value) {
        return of(value, 4);
    }

    /** Two digits for each byte, with a space between them. */
    public static String bytes(byte[] bytes) {
        return HexFormat.ofDelimiter(" ").formatHex(bytes);
    }
}
