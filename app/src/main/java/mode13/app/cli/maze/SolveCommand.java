package mode13.app.cli.maze;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import mode13.app.maze.MazeFiles;
import mode13.debugger.io.UserError;
import mode13.maze.Cell;
import mode13.maze.Ends;
import mode13.maze.Maze;
import mode13.maze.Route;
import mode13.maze.Solver;
import mode13.maze.format.BadMaze;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** {@code mode13 maze solve}. */
@Command(
        customSynopsis = "mode13 maze solve [OPTIONS] FILE...",
        description = "Draw a shortest route and count its moves. Of several mazes, only count.",
        footerHeading = "%nExamples:%n",
        footer = {"  mode13 maze solve japan.maz --from 0,15 --to 15,0 -o route.png", "  mode13 maze solve *.maz"})
final class SolveCommand implements Callable<Integer> {
    @Option(
            names = "--from",
            paramLabel = "X,Y",
            converter = CellConverter.class,
            description = "Start here. 0,0 is the bottom left cell.")
    @Nullable
    Cell from;

    @Option(
            names = "--to",
            paramLabel = "X,Y",
            converter = CellConverter.class,
            description = "End here. If it is repeated, the nearest counts.")
    List<Cell> to = new ArrayList<>();

    @Option(names = "--no-doors", description = "Keep doors shut, as for a player without the key.")
    boolean doorsShut;

    @Mixin
    Display display = new Display();

    @Mixin
    ManyFiles mazes = new ManyFiles();

    private final Shell shell;

    SolveCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        if (mazes.names.size() > 1 && display.output != null) {
            throw new UserError("-o takes the picture of one maze, not of " + mazes.names.size());
        }
        return mazes.each(shell, this::solve);
    }

    private int solve(Path file) {
        boolean alone = mazes.names.size() == 1;
        String prefix = alone ? "" : file + ": ";
        Maze maze;
        try {
            maze = withChosenEnds(MazeFiles.read(file).maze(), file);
        } catch (UserError e) {
            // Collections have an empty file for a maze without cells. It is reported, and still has its answer.
            if (e.getCause() instanceof BadMaze.Empty) {
                shell.line().accept(prefix + Route.NONE.summary());
            }
            throw e;
        }
        Route route = Solver.solve(maze, !doorsShut);
        if (alone) {
            display.show(maze, route, file, shell);
        }
        shell.line().accept(prefix + route.summary());
        return 0;
    }

    private Maze withChosenEnds(Maze maze, Path file) {
        Ends ends = new Ends(
                from == null ? maze.ends().start() : from,
                to.isEmpty() ? maze.ends().goals() : to);
        requireInside(ends.start(), maze, file);
        ends.goals().forEach(goal -> requireInside(goal, maze, file));
        return maze.with(ends);
    }

    private static void requireInside(Cell cell, Maze maze, Path file) {
        if (!maze.contains(cell)) {
            throw new UserError(file + " has no cell " + cell + "; its cells run from 0,0 to "
                    + new Cell(maze.width() - 1, maze.height() - 1));
        }
    }

    /** Reads "X,Y". */
    static final class CellConverter implements ITypeConverter<Cell> {
        @Override
        public Cell convert(String text) {
            if (!text.matches(" *\\d{1,9} *, *\\d{1,9} *")) {
                throw new TypeConversionException("expected a cell such as 0,15 but found '" + text + "'");
            }
            String[] parts = text.split(",", -1);
            return new Cell(Integer.parseInt(parts[0].strip()), Integer.parseInt(parts[1].strip()));
        }
    }
}
