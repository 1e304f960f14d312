package mode13.app.maze;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import mode13.debugger.io.UserError;
import mode13.debugger.io.WholeFile;
import mode13.maze.Maze;
import mode13.maze.Route;
import mode13.maze.format.BadMaze;
import mode13.maze.format.Conversion;
import mode13.maze.format.Drawing;
import mode13.maze.format.Format;
import mode13.maze.format.MazeFile;
import mode13.maze.picture.Figure;
import mode13.maze.picture.Png;
import mode13.maze.picture.Svg;

/** Reads mazes and writes their pictures. Every failure is a {@link UserError} that names the file. */
public final class MazeFiles {
    private MazeFiles() {}

    /** Whether the name has the ending of a maze format. */
    public static boolean isMaze(Path file) {
        return Format.forName(file.toString()).isPresent();
    }

    public static MazeFile read(Path file) {
        try {
            return MazeFile.read(file);
        } catch (IOException e) {
            throw new UserError("cannot read " + file, e);
        } catch (BadMaze e) {
            throw failure(file + ": ", e);
        }
    }

    /** Prepares what would be written to a file. */
    public static Conversion convert(MazeFile source, Format format, Path file) {
        try {
            return new Conversion(source, format);
        } catch (BadMaze e) {
            throw failure("cannot write " + file + ": ", e);
        }
    }

    private static UserError failure(String subject, BadMaze cause) {
        UserError error = new UserError(subject + cause.getMessage());
        error.initCause(cause);
        return error;
    }

    /** A figure under its title, or else under the name given. */
    public static Figure figure(Maze maze, Route route, String name) {
        String title = maze.title().caption();
        return new Figure(
                maze, route, (title.isEmpty() ? name : title) + (route.exists() ? ", " + route.summary() : ""));
    }

    /** Writes SVG, PNG or text, as the file's name says. */
    public static void writePicture(Figure figure, Path file, List<Path> inputs) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        byte[] content =
                switch (name.substring(name.lastIndexOf('.') + 1)) {
                    case "svg" -> Svg.of(figure);
                    case "png" -> Png.of(figure);
                    case "txt" -> Drawing.of(figure.maze(), figure.route()).getBytes(UTF_8);
                    default ->
                        throw new UserError("cannot write " + file + ": a picture's name ends in .svg, .png or .txt");
                };
        WholeFile.write(file, inputs, content);
    }
}
