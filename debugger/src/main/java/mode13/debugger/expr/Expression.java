package mode13.debugger.expr;

/** A parsed expression. An unknown label or a division by zero is a user error when it is worked out. */
@FunctionalInterface
public interface Expression {
    long valueIn(MachineView machine);

    /** Parses a whole text. */
    static Expression parse(String text) {
        Words words = new Words(text);
        Expression expression = new Parser(words).expression();
        words.end();
        return expression;
    }

    /** A value in hex and in decimal: {@code 0xf584 62852}. */
    static String format(long value) {
        return "0x" + (value == (int) value ? Integer.toHexString((int) value) : Long.toHexString(value)) + " " + value;
    }
}
