package mode13.app.cli.maze;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import mode13.app.maze.MazeFiles;
import mode13.maze.Problem;
import mode13.maze.format.MazeFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code mode13 maze check}. */
@Command(
        customSynopsis = "mode13 maze check FILE...",
        description = {
            "Name each problem with its place.",
            "Exits with 1 if a maze is faulty, and with 2 if a file cannot be read as one."
        },
        footerHeading = "%nExample:%n",
        footer = "  mode13 maze check *.maz")
final class CheckCommand implements Callable<Integer> {
    @Mixin
    ManyFiles mazes = new ManyFiles();

    private final Shell shell;

    CheckCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        return mazes.each(shell, this::check);
    }

    private int check(Path file) {
        MazeFile read = MazeFiles.read(file);
        List<Problem> problems = read.problems();
        if (problems.isEmpty()) {
            shell.line()
                    .accept(file + ": ok (" + read.maze().size() + ", "
                            + read.format().description() + ")");
            return 0;
        }
        problems.forEach(problem -> shell.line().accept(file + ": " + problem));
        return Shell.FAULTY_MAZE;
    }
}
