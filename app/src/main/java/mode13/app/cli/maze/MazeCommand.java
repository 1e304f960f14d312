package mode13.app.cli.maze;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** {@code mode13 maze}. */
@Command(
        name = "maze",
        customSynopsis = "mode13 maze COMMAND [OPTIONS] FILE",
        description = "Show, check, solve, convert, edit and run micromouse and MIDI Maze mazes.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  mode13 maze solve japan.maz",
            "  mode13 maze check *.maz",
            "  mode13 maze convert japan.maz japan.txt",
            "  mode13 maze run japan.maz"
        })
public final class MazeCommand {
    private static final List<String> NAMES = List.of("show", "solve", "check", "convert", "edit", "run", "debug");

    private MazeCommand() {}

    /** Setting a command up takes time, so if the first of the words after "maze" names one, only that is. */
    public static CommandLine create(Shell shell, List<String> words) {
        CommandLine line = new CommandLine(new MazeCommand());
        for (String name : !words.isEmpty() && NAMES.contains(words.get(0)) ? words.subList(0, 1) : NAMES) {
            line.addSubcommand(name, command(name, shell));
        }
        return line;
    }

    private static Object command(String name, Shell shell) {
        return switch (name) {
            case "show" -> new ShowCommand(shell);
            case "solve" -> new SolveCommand(shell);
            case "check" -> new CheckCommand(shell);
            case "convert" -> new ConvertCommand(shell);
            case "edit" -> new EditCommand(shell);
            case "run" ->
                retitled(
                        shell.run().apply(new MazeParameter()),
                        "Let a DOS program flood the maze and send the snake through it.",
                        "mode13 maze run japan.maz --headless --screenshot japan.png");
            default ->
                retitled(
                        shell.debug().apply(new MazeParameter()),
                        "Debug that program in the terminal.",
                        "printf 'break crawl\\ncontinue 9\\nring\\n' | mode13 maze debug japan.maz");
        };
    }

    private static CommandSpec retitled(Object command, String description, String example) {
        CommandSpec spec = CommandSpec.forAnnotatedObject(command);
        spec.usageMessage()
                .customSynopsis("mode13 maze " + spec.name() + " [OPTIONS] FILE")
                .description(description)
                .footer("  " + example);
        return spec;
    }
}
