package mode13.app.cli.maze;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import mode13.debugger.io.UserError;
import picocli.CommandLine.Parameters;

/** The files of a command that takes many. */
final class ManyFiles {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Mazes in any format.")
    List<Path> files = new ArrayList<>();

    /** Goes on after a file that is unusable, and returns the worst exit status. */
    int each(Shell shell, ToIntFunction<Path> work) {
        int status = 0;
        for (Path file : files) {
            try {
                status = Math.max(status, work.applyAsInt(file));
            } catch (UserError e) {
                shell.complain().accept(e.getMessage());
                status = Shell.UNUSABLE_FILE;
            }
        }
        return status;
    }
}
