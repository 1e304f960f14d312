package mode13.debugger.expr;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import mode13.debugger.io.UserError;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Reg;

/** Reads expressions and addresses from a line. Each takes as much as it can, so several may follow each other. */
public final class Parser {
    private static final Pattern SEGMENT = Pattern.compile("(\\w+):");
    private static final Pattern HEX_WORD = Pattern.compile("[0-9a-fA-F]{1,4}(?![\\w.])");
    private static final Pattern CHARACTER = Pattern.compile("'([ -~])'|\"([ -~])\"");
    private static final Map<String, Integer> SIZES = Map.of("byte", 1, "word", 2, "dword", 4);
    private static final Map<String, Expression> BUILT_IN = builtIn();

    private record Constant(long value) implements Expression {
        @Override
        public long valueIn(MachineView machine) {
            return value;
        }
    }

    private final Words words;
    private final List<Expression> symbols = new ArrayList<>();

    public Parser(Words words) {
        this.words = words;
    }

    private static Map<String, Expression> builtIn() {
        Map<String, Expression> names = new HashMap<>();
        for (Reg register : Reg.values()) {
            names.put(register.name().toLowerCase(Locale.ROOT), new Place.InRegister(register));
        }
        for (Flag flag : Flag.values()) {
            names.put(flag.name().toLowerCase(Locale.ROOT), new Place.InFlags(flag));
        }
        names.put("flags", Place.InFlags.FLAGS);
        names.put("eflags", Place.InFlags.EFLAGS);
        names.put("$time", MachineView::time);
        return Map.copyOf(names);
    }

    /** The names that every program has. */
    public static Set<String> builtInNames() {
        return BUILT_IN.keySet();
    }

    /** Makes sure that every label read so far exists, even one that a {@code &&} would pass over. */
    public void checkSymbols(MachineView machine) {
        symbols.forEach(symbol -> symbol.valueIn(machine));
    }

    public Expression expression() {
        return expressionFrom(unary());
    }

    /** Reads an expression and works it out. Takes what it stands for, for the error if it is out of range. */
    public long number(String what, long least, long most, MachineView machine) {
        if (words.atEnd()) {
            throw words.expected(what);
        }
        long value = expression().valueIn(machine);
        if (value < least || value > most) {
            String range = most == Long.MAX_VALUE ? "at least " + least : "from " + least + " to " + most;
            throw new UserError(what + " must be " + range + ", not " + value);
        }
        return value;
    }

    /** Reads {@code SEG:OFF}, or an offset into the given segment. */
    public Pointer pointer(Reg usualSegment) {
        return pointer(new Place.InRegister(usualSegment));
    }

    public Pointer pointer(Expression usualSegment) {
        if (words.atEnd()) {
            throw words.expected("an address");
        }
        Optional<String> segment = words.take(SEGMENT).map(match -> match.group(1));
        if (segment.isEmpty()) {
            return new Pointer(usualSegment, within16Bits(expression()));
        }
        if (!HEX_WORD.matcher(segment.get()).matches()) {
            return new Pointer(within16Bits(atom(segment.get())), within16Bits(expression()));
        }
        Expression first =
                words.take(HEX_WORD).map(digits -> hex(digits.group())).orElseGet(this::unary);
        return new Pointer(hex(segment.get()), within16Bits(expressionFrom(first)));
    }

    public Place place() {
        if (!words.atEnd() && unary() instanceof Place place) {
            return place;
        }
        throw new UserError("only a register, a flag or memory such as byte [0x200] can be set");
    }

    private static Expression hex(String digits) {
        return new Constant(Integer.parseInt(digits, 16));
    }

    /** Sums wrap, as the processor's do. A plain number that would is a mistake. */
    private static Expression within16Bits(Expression part) {
        if (part instanceof Constant constant && constant.value > 0xFFFF) {
            throw new UserError("0x" + Long.toHexString(constant.value)
                    + " does not fit in 16 bits; write the address as SEG:OFF, such as a000:0000");
        }
        return part;
    }

    private Expression expressionFrom(Expression first) {
        Expression condition = binary(first, 1);
        if (!words.acceptSign("?")) {
            return condition;
        }
        Expression then = expression();
        words.expectSign(":");
        Expression otherwise = expression();
        return machine -> (condition.valueIn(machine) != 0 ? then : otherwise).valueIn(machine);
    }

    private Expression binary(Expression first, int leastPrecedence) {
        Expression left = first;
        for (Optional<Operator> next = operator(leastPrecedence); next.isPresent(); next = operator(leastPrecedence)) {
            left = next.get().join(left, binary(unary(), next.get().precedence + 1));
        }
        return left;
    }

    private Optional<Operator> operator(int leastPrecedence) {
        String rest = words.rest();
        for (Operator operator : Operator.values()) {
            if (rest.startsWith(operator.sign)) {
                boolean binds = operator.precedence >= leastPrecedence && words.acceptSign(operator.sign);
                return binds ? Optional.of(operator) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    private Expression unary() {
        if (words.acceptSign("-")) {
            return Operator.MINUS.join(new Constant(0), unary());
        }
        if (words.acceptSign("+")) {
            return unary();
        }
        if (words.acceptSign("~")) {
            return Operator.BIT_XOR.join(new Constant(-1), unary());
        }
        if (words.acceptSign("!")) {
            return Operator.EQUAL.join(new Constant(0), unary());
        }
        return primary();
    }

    private Expression primary() {
        if (words.acceptSign("(")) {
            Expression inner = expression();
            words.expectSign(")");
            return inner;
        }
        if (words.rest().startsWith("[")) {
            throw new UserError("say how much to read: byte [..], word [..] or dword [..]");
        }
        Optional<MatchResult> character = words.take(CHARACTER);
        if (character.isPresent()) {
            return new Constant(character.get().group().charAt(1));
        }
        String token = words.take(Words.NAME)
                .orElseThrow(() -> words.expected("a value"))
                .group();
        Integer size = SIZES.get(token.toLowerCase(Locale.ROOT));
        if (size == null) {
            return atom(token);
        }
        words.expectSign("[");
        Pointer pointer = pointer(Reg.DS);
        words.expectSign("]");
        return new Place.InMemory(pointer, size);
    }

    private Expression atom(String token) {
        if (Numbers.isNumber(token)) {
            return new Constant(Numbers.parse(token));
        }
        Expression builtIn = BUILT_IN.get(token.toLowerCase(Locale.ROOT));
        if (builtIn != null) {
            return builtIn;
        }
        Expression symbol = machine -> machine.symbol(token).orElseThrow(() -> unknown(token));
        symbols.add(symbol);
        return symbol;
    }

    private static UserError unknown(String name) {
        String hint = HEX_WORD.matcher(name).matches() ? "; for the hex number write 0x" + name : "";
        return new UserError("no register or label is called '" + name + "'" + hint);
    }
}
