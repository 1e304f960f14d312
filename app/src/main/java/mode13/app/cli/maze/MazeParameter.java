package mode13.app.cli.maze;

import java.nio.file.Path;
import mode13.app.ProgramSource;
import mode13.app.maze.MouseDemo;
import mode13.debugger.target.Target;
import picocli.CommandLine.Parameters;

/** The maze that the DOS program is to solve. */
final class MazeParameter implements ProgramSource {
    @Parameters(paramLabel = "FILE", description = "A maze in any format, of up to 32x32 cells.")
    Path file = Path.of("");

    @Override
    public Target open() {
        return MouseDemo.in(file);
    }
}
