package mode13.app.maze;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mode13.debugger.io.UserError;
import mode13.debugger.target.Target;
import mode13.debugger.target.Targets;
import mode13.dos.Program;
import mode13.maze.Maze;
import mode13.maze.Route;
import mode13.maze.format.Drawing;

/** The bundled DOS program that solves a maze. */
public final class MouseDemo {
    /** The most cells on a side that fit on its screen. */
    private static final int MAX_CELLS = 32;

    private static final String FILE = "MAZE.TXT";

    private MouseDemo() {}

    public static Target in(Path file) {
        return in(MazeFiles.read(file).maze(), List.of(file));
    }

    /**
     * The program, in a folder with nothing but a drawing of the maze. A restart reads that again, so it stays until
     * mode13 ends.
     *
     * @param files where the maze came from, which no output of the run may replace
     */
    public static Target in(Maze maze, List<Path> files) {
        if (maze.width() > MAX_CELLS || maze.height() > MAX_CELLS) {
            throw new UserError("the DOS program takes at most 32x32 cells, and this maze is " + maze.size());
        }
        Path folder;
        try {
            folder = Files.createTempDirectory("mode13-maze");
            folder.toFile().deleteOnExit();
            folder.resolve(FILE).toFile().deleteOnExit();
            Files.writeString(folder.resolve(FILE), Drawing.of(maze, Route.NONE));
        } catch (IOException e) {
            throw new UserError("cannot write a temporary copy of the maze", e);
        }
        Target demo = Targets.demo("mouse", "");
        Program program = new Program(demo.name(), demo.program().image(), "/K " + FILE, folder);
        return new Target(program, demo.symbols(), demo.source(), demo.rings(), demo.warnings(), demo.file(), files);
    }
}
