package mode13.debugger.command;

import java.util.List;
import mode13.debugger.Debugger;
import mode13.debugger.expr.Address;
import mode13.debugger.stops.Breakpoint;
import mode13.emulator.core.Hit;
import mode13.emulator.core.Memory;

/** The commands that set and remove breakpoints and watchpoints. */
record StopCommands(Debugger debugger, Console console) {
    List<Command> table() {
        return List.of(
                new Command(
                        "break b",
                        "ADDR|line N|int N|port N [if EXPR]",
                        "Stop before that instruction",
                        this::setBreakpoint),
                new Command(
                        "watch",
                        "ADDR [LEN] [if EXPR]",
                        "Stop after a write",
                        arguments -> watch(Hit.Kind.WRITE, arguments)),
                new Command(
                        "rwatch",
                        "ADDR [LEN] [if EXPR]",
                        "Stop after a read",
                        arguments -> watch(Hit.Kind.READ, arguments)),
                new Command("breakpoints", "", "List the breakpoints and watchpoints", this::list),
                new Command("delete d", "[ID]", "Remove one of them, or all", this::delete),
                new Command("disable", "ID", "Keep one, but pass over it", arguments -> enable(arguments, false)),
                new Command("enable", "ID", "Stop at it again", arguments -> enable(arguments, true)));
    }

    private void setBreakpoint(Arguments arguments) {
        if (arguments.words.acceptBeforeMore("int")) {
            add(Hit.Kind.INTERRUPT, new Address(0, (int) arguments.number("the vector", 0, 0xFF)), 1, arguments);
        } else if (arguments.words.acceptBeforeMore("port")) {
            add(Hit.Kind.PORT, new Address(0, (int) arguments.number("the port", 0, 0xFFFF)), 1, arguments);
        } else {
            Address address = arguments.code();
            add(Hit.Kind.EXECUTE, address, 1, arguments);
            if (!debugger.target().contains(address)) {
                console.warn(address + " is outside the program; write hex as 0x130, 130h or 0130");
            }
        }
    }

    private void watch(Hit.Kind kind, Arguments arguments) {
        Address address = arguments.data();
        boolean sized = !arguments.words.atEnd() && !arguments.words.sees("if");
        add(kind, address, sized ? (int) arguments.number("the length", 1, Memory.SIZE) : 1, arguments);
    }

    private void add(Hit.Kind kind, Address address, int length, Arguments arguments) {
        console.line(debugger.breakpoints
                .add(kind, address, length, arguments.condition())
                .toString());
    }

    private void list(Arguments arguments) {
        arguments.words.end();
        if (debugger.breakpoints.all().isEmpty()) {
            console.line("no breakpoints");
        }
        debugger.breakpoints.all().forEach(breakpoint -> console.line(breakpoint.toString()));
    }

    private void delete(Arguments arguments) {
        if (arguments.words.atEnd()) {
            debugger.breakpoints.clear();
        } else {
            debugger.breakpoints.delete(named(arguments).id());
        }
    }

    private void enable(Arguments arguments, boolean on) {
        debugger.breakpoints.update(named(arguments).withEnabled(on));
    }

    private Breakpoint named(Arguments arguments) {
        int id = (int) arguments.number("the breakpoint's number", 1, Integer.MAX_VALUE);
        arguments.words.end();
        return debugger.breakpoints.get(id);
    }
}
