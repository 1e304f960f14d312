package mode13.debugger.command;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import mode13.debugger.Debugger;
import mode13.debugger.expr.Address;
import mode13.debugger.expr.MachineView;
import mode13.debugger.expr.Parser;
import mode13.debugger.expr.Words;
import mode13.debugger.io.UserError;
import mode13.debugger.stops.Condition;
import mode13.dos.Dos;
import mode13.emulator.core.Reg;

/** What follows a command's name. A command reads all of it before it acts, so that a mistake changes nothing. */
final class Arguments {
    final Words words;
    final Parser parser;

    private final Debugger debugger;

    Arguments(Words words, Debugger debugger) {
        this.words = words;
        this.debugger = debugger;
        parser = new Parser(words);
    }

    long number(String what, long least, long most) {
        return parser.number(what, least, most, debugger.view());
    }

    /** A number that ends the line, and may be left out. */
    long lastNumber(String what, long most, long usual) {
        long number = words.atEnd() ? usual : number(what, 1, most);
        words.end();
        return number;
    }

    long count() {
        return lastNumber("the count", Long.MAX_VALUE, 1);
    }

    /** An expression that ends the line. */
    long value() {
        long value = parser.expression().valueIn(debugger.view());
        words.end();
        return value;
    }

    Address data() {
        return parser.pointer(Reg.DS).addressIn(debugger.view());
    }

    /** An address in CS, or {@code line N}. While the BIOS runs, CS means the program's. */
    Address code() {
        if (words.acceptBeforeMore("line")) {
            return debugger.target().addressOfLine((int) number("the line", 1, Integer.MAX_VALUE));
        }
        return parser.pointer(Arguments::codeSegment).addressIn(debugger.view());
    }

    private static long codeSegment(MachineView machine) {
        return Dos.isFirmware(machine.pc().linear()) ? Dos.LOAD_SEGMENT : machine.get(Reg.CS);
    }

    /** An {@code if EXPR} that ends the line, and may be left out. */
    Condition condition() {
        if (!words.accept("if")) {
            words.end();
            return Condition.ALWAYS;
        }
        if (words.atEnd()) {
            throw words.expected("a condition");
        }
        return Condition.parse(words.rest(), debugger.view());
    }

    Path file() {
        String name = words.word("a file name");
        try {
            return Path.of(name.startsWith("~/") ? System.getProperty("user.home") + name.substring(1) : name);
        } catch (InvalidPathException e) {
            throw new UserError("'" + name + "' cannot be a file's name");
        }
    }
}
