package mode13.app.cli.maze;

import java.nio.file.Path;
import java.util.List;
import mode13.app.maze.MazeFiles;
import mode13.maze.Maze;
import mode13.maze.Route;
import mode13.maze.format.Drawing;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a drawing goes: to the terminal, or to a file. */
final class Display {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "Write the drawing to a .svg, .png or .txt file.")
    @Nullable
    Path output;

    void show(Maze maze, Route route, Path source, Shell shell) {
        if (output != null) {
            String name = String.valueOf(source.getFileName());
            MazeFiles.writePicture(MazeFiles.figure(maze, route, name), output, List.of(source));
            return;
        }
        String caption = maze.title().caption();
        if (!caption.isEmpty()) {
            shell.line().accept(caption);
        }
        Drawing.of(maze, route).lines().forEach(shell.line());
    }
}
