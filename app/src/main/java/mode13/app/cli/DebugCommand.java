package mode13.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.concurrent.Callable;
import mode13.app.ProgramSource;
import mode13.debugger.Debugger;
import mode13.debugger.Hardware;
import mode13.debugger.command.Commands;
import mode13.debugger.io.UserError;
import mode13.debugger.target.Target;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code mode13 debug}. */
@Command(
        name = "debug",
        customSynopsis = "mode13 debug [OPTIONS] [FILE] [-- ARGS]",
        description = "Debug a program in the terminal, or by a script on stdin. 'help' lists the debugger's commands.",
        footerHeading = "%nExamples:%n",
        footer = {"  mode13 debug intro.asm", "  printf 'break step\\ncontinue 9\\nring\\n' | mode13 debug snake"})
final class DebugCommand implements Callable<Integer> {
    @Mixin
    HardwareOptions machine = new HardwareOptions();

    @Mixin
    ProgramSource program;

    private final Streams streams;

    DebugCommand(Streams streams, ProgramSource program) {
        this.streams = streams;
        this.program = program;
    }

    @Override
    public Integer call() {
        Hardware hardware = machine.hardware();
        Target target = program.open();
        boolean interactive = streams.terminal().getAsBoolean();
        Transcript transcript = new Transcript(streams, interactive);
        try (Debugger debugger = new Debugger(target, hardware, transcript)) {
            Commands commands = new Commands(debugger, transcript);
            if (interactive) {
                new Prompt(debugger, commands, transcript).converse();
            } else {
                runScript(commands);
            }
        } catch (IOException e) {
            throw new UserError("cannot read the commands", e);
        }
        return 0;
    }

    /** A command that fails ends the script. */
    private void runScript(Commands commands) throws IOException {
        BufferedReader script = new BufferedReader(new InputStreamReader(streams.in(), UTF_8));
        while (!commands.hasQuit()) {
            String line = script.readLine();
            if (line == null) {
                return;
            }
            commands.execute(line);
            streams.flush();
        }
    }
}
