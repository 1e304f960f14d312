package mode13.debugger.ring;

import java.util.OptionalLong;
import mode13.debugger.expr.Address;
import mode13.debugger.expr.Expression;
import mode13.debugger.expr.MachineView;
import mode13.debugger.expr.Parser;
import mode13.debugger.expr.Place;
import mode13.debugger.expr.Words;
import mode13.emulator.core.Reg;

/**
 * Where a ring lies and how it is used.
 *
 * @param text what followed {@code ring define}
 * @param size the bytes in a slot
 * @param cursor gives the byte offset of the slot that is written next
 * @param live how many slots before the cursor's count
 * @param empty the value of a slot that holds nothing
 */
public record RingDeclaration(
        String text, String name, Address base, int slots, int size, Expression cursor, int live, OptionalLong empty) {
    public static final String SYNTAX = "NAME BASE SLOTS SIZE cursor ADDR [live N] [empty VALUE]";

    /** Parses the {@link #SYNTAX}. Its addresses are worked out now, so that a later change of DS does not move it. */
    public static RingDeclaration parse(String text, MachineView machine) {
        Words words = new Words(text);
        Parser parser = new Parser(words);
        String name = words.word("the ring's name");
        Address base = parser.pointer(Reg.DS).addressIn(machine);
        int slots = (int) parser.number("the number of slots", 1, Address.SEGMENT_BYTES, machine);
        int size = (int) parser.number("the size of a slot", 1, Math.min(4, Address.SEGMENT_BYTES / slots), machine);
        if (!words.accept("cursor")) {
            throw words.expected("'cursor'");
        }
        Expression cursor = words.acceptSign("=") ? parser.expression() : wordAt(parser, machine);
        parser.checkSymbols(machine);
        int live = words.accept("live") ? (int) parser.number("live", 1, slots, machine) : slots;
        long mask = (1L << 8 * size) - 1;
        OptionalLong empty = words.accept("empty")
                ? OptionalLong.of(parser.number("empty", ~(mask >> 1), mask, machine) & mask)
                : OptionalLong.empty();
        words.end();
        return new RingDeclaration(text.strip(), name, base, slots, size, cursor, live, empty);
    }

    private static Expression wordAt(Parser parser, MachineView machine) {
        Address address = parser.pointer(Reg.DS).addressIn(machine);
        return new Place.InMemory(address.pointer(), 2);
    }
}
