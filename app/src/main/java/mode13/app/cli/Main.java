package mode13.app.cli;

import java.util.ArrayList;
import java.util.List;
import mode13.debugger.io.UserError;
import picocli.CommandLine;
import picocli.CommandLine.Command;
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
    static final int WRONG_CALL = 2;
    static final int CANNOT_GO_ON = 3;

    private static final List<String> NAMES = List.of("run", "debug", "get", "completion");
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
        // Setting a command up takes time, so only the one that is called is.
        CommandLine line = commandLine(streams, NAMES.contains(arguments.get(0)) ? arguments.subList(0, 1) : NAMES);
        try {
            return line.execute(arguments.toArray(String[]::new));
        } finally {
            streams.flush();
        }
    }

    static CommandLine everyCommand(Streams streams) {
        return commandLine(streams, NAMES);
    }

    private static CommandLine commandLine(Streams streams, List<String> names) {
        CommandLine line = new CommandLine(new Main());
        names.forEach(name -> line.addSubcommand(command(name, streams)));
        return line.setOut(streams.out())
                .setErr(streams.err())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setParameterExceptionHandler((wrong, arguments) -> refuse(wrong, streams))
                .setExecutionExceptionHandler((failure, failed, parsed) -> {
                    if (!(failure instanceof UserError)) {
                        throw failure;
                    }
                    streams.complain(String.valueOf(failure.getMessage()));
                    return WRONG_CALL;
                });
    }

    private static Object command(String name, Streams streams) {
        return switch (name) {
            case "run" -> new RunCommand(streams);
            case "debug" -> new DebugCommand(streams);
            case "get" -> new GetCommand(streams);
            default -> new CompletionCommand(streams);
        };
    }

    private static int refuse(ParameterException wrong, Streams streams) {
        String name = wrong.getCommandLine().getCommandSpec().qualifiedName();
        streams.complain(wrong.getMessage() + "; see '" + name + " --help'");
        return WRONG_CALL;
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
