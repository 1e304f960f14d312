package mode13.dos.bios;

/** The US keyboard: which scan code and character the BIOS gives for a key. */
final class Layout {
    static final int NOTHING = 0;

    // The bits of the shift flags.
    static final int RIGHT_SHIFT = 0x01;
    static final int LEFT_SHIFT = 0x02;
    static final int CTRL = 0x04;
    static final int ALT = 0x08;
    static final int SCROLL_LOCK = 0x10;
    static final int NUM_LOCK = 0x20;
    static final int CAPS_LOCK = 0x40;

    // By scan code, up to the space bar.
    private static final String PLAIN = "\0\0331234567890-=\b\tqwertyuiop[]\r\0asdfghjkl;'`\0\\zxcvbnm,./\0*\0 ";
    private static final String SHIFTED = "\0\033!@#$%^&*()_+\b\0QWERTYUIOP{}\r\0ASDFGHJKL:\"~\0|ZXCVBNM<>?\0*\0 ";
    private static final String KEYPAD = "789-456+1230.";

    private static final int F1 = 0x3B;
    private static final int F10 = 0x44;
    private static final int FIRST_KEYPAD = 0x47;
    private static final int F11 = 0x57;

    private Layout() {}

    /** The key as INT 16h gives it in AX, or {@link #NOTHING}. */
    static int translate(int code, int flags) {
        boolean shift = (flags & (LEFT_SHIFT | RIGHT_SHIFT)) != 0;
        int modifier = (flags & ALT) != 0 ? 3 : (flags & CTRL) != 0 ? 2 : shift ? 1 : 0;
        if (code < PLAIN.length()) {
            return code << 8 | character(code, flags, shift);
        } else if (code >= F1 && code <= F10) {
            return code + (modifier == 0 ? 0 : 15 + 10 * modifier) << 8;
        } else if (code >= FIRST_KEYPAD && code < FIRST_KEYPAD + KEYPAD.length()) {
            char digit = KEYPAD.charAt(code - FIRST_KEYPAD);
            return code << 8 | (digit == '-' || digit == '+' || (flags & NUM_LOCK) != 0 ? digit : 0);
        }
        return code == F11 || code == F11 + 1 ? 0x85 + code - F11 + 2 * modifier << 8 : NOTHING;
    }

    private static int character(int code, int flags, boolean shift) {
        char plain = PLAIN.charAt(code);
        boolean letter = Character.isLetter(plain);
        if ((flags & ALT) != 0) {
            return 0;
        } else if ((flags & CTRL) != 0) {
            return letter || "[\\]\033".indexOf(plain) >= 0 ? plain & 0x1F : plain == '\r' ? '\n' : 0;
        }
        return shift != (letter && (flags & CAPS_LOCK) != 0) ? SHIFTED.charAt(code) : plain;
    }
}
