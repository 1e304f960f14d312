package mode13.debugger.expr;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mode13.debugger.io.UserError;

/** NASM's ways to write a number, and the leading zero that makes one copied from a disassembly hex. */
final class Numbers {
    private record Form(Pattern pattern, int radix) {
        Form(String pattern, int radix) {
            this(Pattern.compile(pattern), radix);
        }
    }

    /** The first that fits wins, so 0b10 and 011b are offsets, while 0b1010 and 00001011b are binary. */
    private static final List<Form> FORMS = List.of(
            new Form("(?:0[xh]|\\$)([0-9a-f]+)", 16),
            new Form("([0-9a-f]+)[hx]", 16),
            new Form("(0[0-9a-f]{3})", 16),
            new Form("0[by]([01]+)", 2),
            new Form("([01]{4,})[by]", 2),
            new Form("0[oq]([0-7]+)", 8),
            new Form("([0-7]+)[oq]", 8),
            new Form("(0[0-9a-f]*)", 16),
            new Form("([01]+)[by]", 2),
            new Form("([0-9]+)[dt]?", 10));

    private Numbers() {}

    static boolean isNumber(String token) {
        int first = token.startsWith("$") && token.length() > 1 ? 1 : 0;
        return Character.isDigit(token.charAt(first));
    }

    static long parse(String token) {
        String digits = token.toLowerCase(Locale.ROOT).replace("_", "");
        for (Form form : FORMS) {
            Matcher match = form.pattern.matcher(digits);
            if (match.matches()) {
                try {
                    return Long.parseLong(match.group(1), form.radix);
                } catch (NumberFormatException e) {
                    throw new UserError(token + " is too large");
                }
            }
        }
        throw new UserError("'" + token + "' is not a number; write hex as 0x130, 130h or 0130");
    }
}
