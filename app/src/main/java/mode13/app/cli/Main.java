package mode13.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import mode13.app.cli.maze.MazeCommand;
import mode13.app.cli.maze.Shell;
import mode13.debugger.io.UserError;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** The {@code mode13} command. */
@Command(
        name = "mode13",
        customSynopsis = "mode13 [COMMAND] [OPTIONS] [FILE]",
        description = {
            "Runs and debugs tiny DOS programs. Without a command it does 'run'.",
            "'mode13 COMMAND --help' tells more."
        },
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        footerHeading = "%nExamples:%n",
        footer = {
            "  mode13                          the demo, in a window",
            "  mode13 intro.asm --paused       assemble it, and stop at its first line",
            "  mode13 debug snake              the debugger in this terminal",
            "  mode13 run intro.com --headless --frames 700 --record intro.gif"
        })
public final class Main {
    private static final List<String> NAMES = List.of("run", "debug", "crosscheck", "get", "maze", "completion");
    private static final List<String> OWN_OPTIONS = List.of("-h", "--help", "-V", "--version");

    private Main() {}

    public static void main(String[] arguments) {
        System.exit(execute(Streams.standard(), arguments));
    }

    /** Returns the exit status. */
    static int execute(Streams streams, String... typed) {
        List<String> arguments = new ArrayList<>(List.of(typed));
        if (!arguments.isEmpty() && arguments.get(0).equals("help")) {
            arguments.remove(0);
            arguments.add("--help");
        }
        if (arguments.isEmpty() || !NAMES.contains(arguments.get(0)) && !OWN_OPTIONS.contains(arguments.get(0))) {
            arguments.add(0, "run");
        }
        try {
            Optional<IntSupplier> plain = PlainCall.of(arguments, streams);
            return plain.isPresent() ? plain.get().getAsInt() : parseAndExecute(arguments, streams);
        } catch (UserError e) {
            return refuse(e, streams);
        } finally {
            streams.flush();
        }
    }

    private static int parseAndExecute(List<String> arguments, Streams streams) {
        CommandLine line = commandLine(streams, arguments);
        return line.execute(DashedFiles.disguise(arguments, line).toArray(String[]::new));
    }

    static CommandLine everyCommand(Streams streams) {
        return commandLine(streams, List.of());
    }

    /** Setting a command up takes time, so if the arguments call one, only that is. */
    private static CommandLine commandLine(Streams streams, List<String> arguments) {
        boolean called = !arguments.isEmpty() && NAMES.contains(arguments.get(0));
        List<String> rest = called ? arguments.subList(1, arguments.size()) : List.of();
        CommandLine line = new CommandLine(new Main());
        (called ? arguments.subList(0, 1) : NAMES).forEach(name -> line.addSubcommand(command(name, rest, streams)));
        line.getSubcommands().values().forEach(Main::addHelp);
        return line.setOut(streams.out())
                .setErr(streams.err())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setParameterExceptionHandler((wrong, typed) -> refuse(wrong, streams))
                .setExecutionExceptionHandler((failure, failed, parsed) -> {
                    if (failure instanceof UserError mistake) {
                        return refuse(mistake, streams);
                    }
                    throw failure;
                });
    }

    private static void addHelp(CommandLine command) {
        command.getCommandSpec().usageMessage().sortOptions(false);
        command.getCommandSpec()
                .addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .order(100)
                        .description("Show this help.")
                        .build());
        command.getSubcommands().values().forEach(Main::addHelp);
    }

    private static Object command(String name, List<String> rest, Streams streams) {
        return switch (name) {
            case "run" -> new RunCommand(streams, new ProgramParameters());
            case "debug" -> new DebugCommand(streams, new ProgramParameters());
            case "crosscheck" -> new CrosscheckCommand(streams);
            case "get" -> new GetCommand(streams);
            case "maze" -> MazeCommand.create(shell(streams), rest);
            default -> new CompletionCommand(streams);
        };
    }

    private static Shell shell(Streams streams) {
        return new Shell(
                streams::line,
                streams::complain,
                program -> new RunCommand(streams, program),
                program -> new DebugCommand(streams, program),
                file -> new WindowRun(streams).editMaze(file));
    }

    private static int refuse(UserError mistake, Streams streams) {
        streams.complain(mistake.getMessage());
        return ExitStatus.WRONG_CALL;
    }

    private static int refuse(ParameterException wrong, Streams streams) {
        String name = wrong.getCommandLine().getCommandSpec().qualifiedName();
        streams.complain(wrong.getMessage() + "; see '" + name + " --help'");
        return ExitStatus.WRONG_CALL;
    }

    /** The version in the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"mode13 " + (version == null ? "(not packaged)" : version)};
        }
    }
}
