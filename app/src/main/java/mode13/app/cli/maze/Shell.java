package mode13.app.cli.maze;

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
 */
public record Shell(
        Consumer<String> line,
        Consumer<String> complain,
        Function<ProgramSource, Object> run,
        Function<ProgramSource, Object> debug) {
    static final int FAULTY_MAZE = 1;
    static final int UNUSABLE_FILE = 2;
}
