package mode13.app.cli.maze;

import java.nio.file.Path;
import mode13.app.maze.MazeFiles;
import mode13.maze.Route;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code mode13 maze show}. */
@Command(
        customSynopsis = "mode13 maze show [-o OUT] FILE",
        description = "Draw a maze as text, SVG or PNG.",
        footerHeading = "%nExample:%n",
        footer = "  mode13 maze show japan.maz -o japan.svg")
final class ShowCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "A maze in any format.")
    Path file = Path.of("");

    @Mixin
    Display display = new Display();

    private final Shell shell;

    ShowCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        display.show(MazeFiles.read(file).maze(), Route.NONE, file, shell);
    }
}
