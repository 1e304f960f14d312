package mode13.app.cli.maze;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import mode13.app.ProgramSource;

/**
 * What the maze commands borrow from the rest of the command line.
 *
 * @param line prints a line on stdout
 * @param complain prints a line on stderr
 * @param run makes the {@code run} command for a program
 * @param debug makes the {@code debug} command for a program
 * @param edit opens the editor, and waits until it is closed
 */
public record Shell(
        Consumer<String> line,
        Consumer<String> complain,
        Function<ProgramSource, Object> run,
        Function<ProgramSource, Object> debug,
        Consumer<Optional<Path>> edit) {
    static final int FAULTY_MAZE = 1;
    static final int UNUSABLE_FILE = 2;
}
