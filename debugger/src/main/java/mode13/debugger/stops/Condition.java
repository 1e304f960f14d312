package mode13.debugger.stops;

import mode13.debugger.expr.Expression;
import mode13.debugger.expr.MachineView;
import mode13.debugger.expr.Parser;
import mode13.debugger.expr.Words;
import mode13.debugger.io.UserError;

/** When a breakpoint counts. */
public record Condition(String text, Expression expression) {
    public static final Condition ALWAYS = new Condition("", machine -> 1);

    /** Checks its labels now. A blank text always holds. */
    public static Condition parse(String text, MachineView machine) {
        if (text.isBlank()) {
            return ALWAYS;
        }
        Words words = new Words(text);
        Parser parser = new Parser(words);
        Expression expression = parser.expression();
        words.end();
        parser.checkSymbols(machine);
        return new Condition(text.strip(), expression);
    }

    /** One that cannot be worked out holds, so that the user gets to see why. */
    boolean holdsIn(MachineView machine) {
        try {
            return expression.valueIn(machine) != 0;
        } catch (UserError e) {
            return true;
        }
    }
}
