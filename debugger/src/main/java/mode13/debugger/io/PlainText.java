package mode13.debugger.io;

/** Keeps text that others wrote from commanding a terminal. */
public final class PlainText {
    private static final String HARMLESS_CONTROLS = "\r\n\t\b";

    private PlainText() {}

    /** Replaces each control character that could start an escape sequence. */
    public static String of(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            if (Character.isISOControl(characters[i]) && HARMLESS_CONTROLS.indexOf(characters[i]) < 0) {
                characters[i] = '\uFFFD';
            }
        }
        return new String(characters);
    }

    /** The same, on one line. */
    public static String line(String text) {
        return of(text).replace('\r', ' ').replace('\n', ' ');
    }
}
