package mode13.app.window.widgets;

import java.util.Locale;

/** What a piece of text is, and so how it looks. Each has a style class in window.css. */
public enum Ink {
    PLAIN,
    DIM,
    LABEL,
    MNEMONIC,
    REGISTER,
    NUMBER,
    COMMENT,
    WARNING,
    ERROR,
    CHANGED,
    CARET,
    /** It has a colour of its own. */
    SWATCH;

    public static Ink changedIf(boolean changed) {
        return changed ? CHANGED : PLAIN;
    }

    String styleClass() {
        return "ink-" + name().toLowerCase(Locale.ROOT);
    }

    boolean hasBackground() {
        return this == CHANGED || this == CARET;
    }
}
