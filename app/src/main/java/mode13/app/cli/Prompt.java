package mode13.app.cli;

import java.io.File;
import java.io.IOException;
import java.util.List;
import mode13.debugger.Debugger;
import mode13.debugger.command.Commands;
import mode13.debugger.io.UserError;
import mode13.debugger.io.UserFolders;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** The debugger for a person at a terminal: line editing, history and completion, and Ctrl-C to cancel. */
final class Prompt {
    private final Debugger debugger;
    private final Commands commands;
    private final Transcript transcript;
    private String repeated = "";

    Prompt(Debugger debugger, Commands commands, Transcript transcript) {
        this.debugger = debugger;
        this.commands = commands;
        this.transcript = transcript;
    }

    void converse() throws IOException {
        // The provider that calls stty needs no native library, about which later Javas warn.
        try (Terminal terminal =
                TerminalBuilder.builder().provider("exec").dumb(true).build()) {
            terminal.handle(Terminal.Signal.INT, signal -> debugger.cancellation.request());
            LineReader reader = reader(terminal);
            transcript.line(debugger.target().summary() + ". 'help' lists the commands, and Tab completes.");
            commands.showPosition();
            while (!commands.hasQuit()) {
                transcript.flush();
                try {
                    carryOut(reader.readLine("(mode13) "));
                } catch (UserInterruptException e) {
                    repeated = "";
                } catch (EndOfFileException e) {
                    return;
                }
            }
        }
    }

    private LineReader reader(Terminal terminal) {
        LineReaderBuilder builder = LineReaderBuilder.builder()
                .terminal(terminal)
                .parser(new DefaultParser().escapeChars(null).quoteChars(new char[0]))
                .completer(this::complete)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true);
        File folder = UserFolders.data().toFile();
        if ((folder.isDirectory() || folder.mkdirs()) && folder.canWrite()) {
            builder.variable(LineReader.HISTORY_FILE, new File(folder, "history"));
        }
        return builder.build();
    }

    private void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        String before = line.line().substring(0, line.cursor() - line.wordCursor());
        commands.completions(before).forEach(word -> candidates.add(new Candidate(word)));
    }

    private void carryOut(String typed) {
        String line = typed.isBlank() ? repeated : typed.strip();
        repeated = Commands.repetitionOf(line);
        debugger.cancellation.clear();
        transcript.commandStarts();
        if (debugger.isSourceStale() && !line.equals("reload")) {
            execute("reload");
        }
        execute(line);
    }

    private void execute(String line) {
        try {
            commands.execute(line);
        } catch (UserError e) {
            transcript.warn(e.getMessage());
        }
    }
}
