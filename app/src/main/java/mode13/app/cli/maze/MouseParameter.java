package mode13.app.cli.maze;

import java.nio.file.Path;
import java.util.List;
import mode13.app.ProgramSource;
import mode13.app.maze.MazeFiles;
import mode13.app.maze.Mouse;
import mode13.debugger.target.Target;
import picocli.CommandLine.Parameters;

/** The maze that the DOS program is to solve. */
final class MouseParameter implements ProgramSource {
    @Parameters(paramLabel = "FILE", description = "A maze in any format, of up to 32x32 cells.")
    Path file = Path.of("");

    @Override
    public Target open() {
        return Mouse.in(MazeFiles.read(file).maze(), List.of(file));
    }
}
