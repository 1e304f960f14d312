package mode13.app.cli.maze;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import mode13.app.maze.MazeFiles;
import mode13.debugger.io.UserError;
import mode13.debugger.io.WholeFile;
import mode13.maze.format.Conversion;
import mode13.maze.format.Format;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code mode13 maze convert}. */
@Command(
        customSynopsis = "mode13 maze convert [--to FORMAT] [--force] IN OUT",
        description = "Write a maze in another format.",
        footerHeading = "%nExamples:%n",
        footer = {"  mode13 maze convert japan.maz japan.dmz", "  mode13 maze convert arena.dmz ARENA.MAZ --to midi"})
final class ConvertCommand implements Runnable {
    private static final String FORMATS = "maz, dmz, text, extended, plus, num or midi";

    @Parameters(index = "0", paramLabel = "IN", description = "A maze in any format.")
    Path input = Path.of("");

    @Parameters(
            index = "1",
            paramLabel = "OUT",
            description = "Its ending tells the format: .maz (binary), .dmz, .txt, .maze, .map or .num.")
    Path output = Path.of("");

    @Option(names = "--to", paramLabel = "FORMAT", description = "The format, whatever the name: " + FORMATS + ".")
    @Nullable
    Format to;

    @Option(
            names = {"-f", "--force"},
            description = "Write it even if that changes the maze, as by losing doors or a goal.")
    boolean force;

    private final Shell shell;

    ConvertCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        Format format = Optional.ofNullable(to)
                .or(() -> Format.forName(output.toString()))
                .orElseThrow(() -> new UserError("the name " + output + " tells no format; add --to " + FORMATS));
        Conversion conversion = MazeFiles.convert(MazeFiles.read(input), format, output);
        if (!conversion.losses().isEmpty() && !force) {
            throw new UserError(conversion.warning() + "; --force writes it anyway");
        }
        WholeFile.write(output, List.of(input), conversion.content());
        conversion.losses().forEach(loss -> shell.complain().accept("lost " + loss));
        conversion.notes().forEach(shell.complain());
    }
}
