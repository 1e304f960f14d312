package mode13.debugger.expr;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mode13.debugger.io.UserError;

/** A line that is read from left to right. Spaces between its parts do not matter. */
public final class Words {
    /** It also bounds how deep the parser recurses. */
    private static final int LONGEST = 1000;

    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");
    static final Pattern NAME = Pattern.compile("[\\p{L}\\w.$@?][\\p{L}\\w.$@#]*");

    private final String line;
    private int position;

    public Words(String line) {
        if (line.length() > LONGEST) {
            throw new UserError("the line is longer than " + LONGEST + " characters");
        }
        this.line = line;
    }

    public boolean atEnd() {
        while (position < line.length() && Character.isWhitespace(line.charAt(position))) {
            position++;
        }
        return position == line.length();
    }

    /** Makes sure that nothing is left over. */
    public void end() {
        if (!atEnd()) {
            throw new UserError("unexpected '" + rest() + "'");
        }
    }

    /** What has not been read yet. */
    public String rest() {
        return line.substring(position).strip();
    }

    /** The next word, which may be in quotes. Takes what it should be, for the error if there is none. */
    public String word(String what) {
        MatchResult word = take(WORD).orElseThrow(() -> expected(what));
        return word.group(3) == null ? word.group().substring(1, word.group().length() - 1) : word.group();
    }

    /** Passes over a keyword, in any letter case, if it is next. */
    public boolean accept(String keyword) {
        boolean next = sees(keyword);
        if (next) {
            position += keyword.length();
        }
        return next;
    }

    public boolean sees(String keyword) {
        return peek(NAME).filter(name -> name.group().equalsIgnoreCase(keyword)).isPresent();
    }

    /** Passes over a keyword only if more follows it. Alone, the same word is a label. */
    public boolean acceptBeforeMore(String keyword) {
        int before = position;
        if (accept(keyword) && !atEnd() && !sees("if")) {
            return true;
        }
        position = before;
        return false;
    }

    public boolean acceptSign(String sign) {
        boolean next = !atEnd() && line.startsWith(sign, position);
        if (next) {
            position += sign.length();
        }
        return next;
    }

    public void expectSign(String sign) {
        if (!acceptSign(sign)) {
            throw expected("'" + sign + "'");
        }
    }

    public UserError expected(String what) {
        return new UserError("expected " + what + (atEnd() ? " at the end of the line" : " before '" + rest() + "'"));
    }

    Optional<MatchResult> peek(Pattern pattern) {
        if (atEnd()) {
            return Optional.empty();
        }
        Matcher matcher = pattern.matcher(line).region(position, line.length());
        return matcher.lookingAt() ? Optional.of(matcher) : Optional.empty();
    }

    Optional<MatchResult> take(Pattern pattern) {
        Optional<MatchResult> match = peek(pattern);
        match.ifPresent(found -> position = found.end());
        return match;
    }
}
