package mode13.app.window.code;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mode13.app.window.widgets.Ink;
import mode13.app.window.widgets.Row;

/** Colours a line of assembly. */
final class Syntax {
    private static final Pattern TOKEN = Pattern.compile(
            "(?<comment>;.*)|(?<number>'[^']*'|\"[^\"]*\"|\\d\\w*)|(?<word>[\\w.%$@?]+)(?<colon>:(?!\\S))?|.",
            Pattern.DOTALL);
    private static final Pattern REGISTER =
            Pattern.compile("(?i)e?[abcd]x|[abcd][lh]|e?[sb]p|e?[sd]i|[c-gs]s|st[0-7]?");
    private static final Pattern PREFIX = Pattern.compile("(?i)rep(n?[ez])?|lock");
    private static final Pattern DEFINITION = Pattern.compile("(?i)\\s+(equ|d[bwdqt]|res[bwdqt])\\b");

    private Syntax() {}

    static Optional<String> commentOf(String line) {
        return TOKEN.matcher(line)
                .results()
                .map(MatchResult::group)
                .filter(token -> token.startsWith(";"))
                .findFirst();
    }

    static Row add(Row row, String line) {
        Matcher token = TOKEN.matcher(line);
        boolean inOperands = false;
        while (token.find()) {
            Ink ink = Ink.PLAIN;
            if (token.group("comment") != null) {
                ink = Ink.COMMENT;
            } else if (token.group("number") != null) {
                ink = Ink.NUMBER;
            } else if (token.group("word") != null && inOperands) {
                ink = REGISTER.matcher(token.group("word")).matches() ? Ink.REGISTER : Ink.PLAIN;
            } else if (token.group("word") != null) {
                boolean label = token.group("colon") != null
                        || DEFINITION.matcher(line.substring(token.end())).lookingAt();
                ink = label ? Ink.LABEL : Ink.MNEMONIC;
                inOperands = !label && !PREFIX.matcher(token.group()).matches();
            }
            row.add(token.group(), ink);
        }
        return row;
    }
}
