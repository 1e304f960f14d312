package mode13.app.window.widgets;

import java.util.ArrayList;
import java.util.List;

/** A line of fixed-width text in several inks. It is filled from left to right. */
public final class Row {
    /** Some text at a column. */
    record Piece(int column, String text, Ink ink, int rgb) {
        int end() {
            return column + text.length();
        }
    }

    private static final int TAB = 8;

    final List<Piece> pieces = new ArrayList<>();
    boolean highlighted;
    private int length;

    public static Row of(String text, Ink ink) {
        return new Row().add(withoutTabs(text), ink);
    }

    /** Replaces tabs with the spaces that an editor shows. */
    public static String withoutTabs(String text) {
        StringBuilder spaced = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            spaced.append(next == '\t' ? " ".repeat(TAB - spaced.length() % TAB) : String.valueOf(next));
        }
        return spaced.toString();
    }

    public Row add(String text, Ink ink) {
        Piece last = pieces.isEmpty() ? null : pieces.get(pieces.size() - 1);
        if (last != null && last.ink == ink && !ink.hasBackground() && isAscii(last.text)) {
            // Fewer pieces draw faster. Other characters may come from a font of another width, so they end a piece.
            String joined = last.text + " ".repeat(length - last.end()) + text;
            pieces.set(pieces.size() - 1, new Piece(last.column, joined, ink, 0));
        } else if (!text.isBlank()) {
            pieces.add(new Piece(length, text, ink, 0));
        }
        length += text.length();
        return this;
    }

    private static boolean isAscii(String text) {
        return text.chars().allMatch(next -> next <= '~');
    }

    /** Adds text at the right of a field, and a space after it. */
    public Row right(Object text, int width, Ink ink) {
        return skip(Math.max(0, width - text.toString().length()))
                .add(text.toString(), ink)
                .skip(1);
    }

    public Row swatch(int rgb) {
        pieces.add(new Piece(length, "■", Ink.SWATCH, rgb));
        return skip(1);
    }

    public Row skip(int columns) {
        length += columns;
        return this;
    }

    /** Goes on at a column, or after one space if that is already taken. */
    public Row at(int column) {
        return skip(Math.max(1, column - length));
    }

    public Row highlightedIf(boolean on) {
        highlighted = on;
        return this;
    }

    public int length() {
        return length;
    }

    /** The text, as it is copied. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        pieces.forEach(
                piece -> text.append(" ".repeat(piece.column - text.length())).append(piece.text));
        return text.toString().stripTrailing();
    }
}
