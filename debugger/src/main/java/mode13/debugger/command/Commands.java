package mode13.debugger.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import mode13.debugger.Debugger;
import mode13.debugger.Stop;
import mode13.debugger.expr.Parser;
import mode13.debugger.expr.Words;
import mode13.debugger.history.Cancellation;
import mode13.debugger.io.UserError;
import mode13.debugger.ring.RingDeclaration;

/** Carries out typed commands on a debugger, on that debugger's thread. */
public final class Commands {
    private static final int USAGE_COLUMN = 34;
    private static final Set<String> REPEATED =
            Set.of("step", "s", "next", "n", "frame", "f", "continue", "c", "back", "reverse-continue", "rc");
    private static final List<String> NOTES = List.of(
            "",
            "Numbers: 304, 0x130, 130h, and in hex also 0130 and a000:0140.",
            "Expressions: C's operators, registers, flags (zf), labels, byte [..], word [..], dword [..], $time.",
            "A bare ADDR is in CS for code and in DS for data. For code, 'line N' is an ADDR too.");

    private final Debugger debugger;
    private final Console console;
    private final List<Command> table = new ArrayList<>();
    private boolean quit;

    public Commands(Debugger debugger, Console console) {
        this.debugger = debugger;
        this.console = console;
        table.addAll(new MotionCommands(debugger, console).table());
        table.addAll(new StopCommands(debugger, console).table());
        table.addAll(new LookCommands(debugger, console).table());
        table.addAll(new ChangeCommands(debugger, console).table());
        table.add(new Command("help h ?", "[COMMAND]", "This list, or one line of it", this::help));
        table.add(new Command("quit q exit", "", "Leave the debugger", arguments -> {
            arguments.words.end();
            quit = true;
        }));
    }

    /** Throws {@link UserError} if the command fails. A blank line or a comment does nothing. */
    public void execute(String line) {
        // An editor may have put a byte-order mark before a script.
        Words words = new Words(line.replace("\uFEFF", ""));
        if (words.atEnd() || words.acceptSign("#") || words.acceptSign(";")) {
            return;
        }
        try {
            find(words.word("a command")).action().accept(new Arguments(words, debugger));
        } catch (Cancellation.Cancelled e) {
            console.line("cancelled");
        }
    }

    /** What Enter alone does after a line: the same again if it was a move, and else nothing. */
    public static String repetitionOf(String line) {
        return REPEATED.contains(line.split(" ", -1)[0]) ? line : "";
    }

    /** Whether {@code quit} has been given. */
    public boolean hasQuit() {
        return quit;
    }

    /** Shows the next instruction, as a move does when it ends. */
    public void showPosition() {
        new Printer(debugger, console).position();
    }

    /** Says why the machine has stopped, and where. */
    public void showStop(Stop stop) {
        new Printer(debugger, console).stop(stop);
    }

    /** The words that can come after the start of a line, which ends before the word that is being typed. */
    public List<String> completions(String before) {
        String name = before.strip().split("\\s+", -1)[0];
        Stream<String> values =
                Stream.concat(debugger.target().symbols().names().stream(), Parser.builtInNames().stream());
        Stream<String> words =
                switch (name) {
                    case "", "help" -> table.stream().map(Command::name);
                    case "key" -> KeyNames.all();
                    case "profile" -> Stream.of("on", "off");
                    case "break", "b" -> Stream.concat(Stream.of("int", "port", "line", "if"), values);
                    case "ring" ->
                        before.contains("define")
                                ? Stream.concat(Stream.of("cursor", "live", "empty"), values)
                                : Stream.concat(
                                        Stream.of("define"),
                                        debugger.rings().stream().map(RingDeclaration::name));
                    default -> values;
                };
        return words.distinct().sorted().toList();
    }

    private Command find(String name) {
        return table.stream()
                .filter(command -> command.names().contains(name.toLowerCase(Locale.ROOT)))
                .findFirst()
                .orElseThrow(() -> new UserError("unknown command '" + name + "'; 'help' lists them"));
    }

    private void help(Arguments arguments) {
        if (!arguments.words.atEnd()) {
            Command command = find(arguments.words.word("a command"));
            console.line(command.usage());
            console.line("  " + command.help());
            if (command.names().size() > 1) {
                console.line("  Also: "
                        + String.join(
                                ", ", command.names().subList(1, command.names().size())));
            }
            return;
        }
        for (Command command : table) {
            boolean fits = command.usage().length() < USAGE_COLUMN;
            if (!fits) {
                console.line(command.usage());
            }
            console.line(Printer.padded(fits ? command.usage() : "", USAGE_COLUMN) + command.help());
        }
        NOTES.forEach(console::line);
    }
}
