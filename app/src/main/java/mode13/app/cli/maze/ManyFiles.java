package mode13.app.cli.maze;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Stack;
import java.util.function.ToIntFunction;
import mode13.debugger.io.UserError;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;

/** The files of a command that takes many. */
final class ManyFiles {
    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            parameterConsumer = UpToAnOption.class,
            description = "Mazes in any format.")
    List<String> names = new ArrayList<>();

    /** Goes on after a file that is unusable, and returns the worst exit status. */
    int each(Shell shell, ToIntFunction<Path> work) {
        int status = 0;
        for (String name : names) {
            try {
                status = Math.max(status, work.applyAsInt(Path.of(name)));
            } catch (UserError | InvalidPathException e) {
                shell.complain().accept(String.valueOf(e.getMessage()));
                status = Shell.UNUSABLE_FILE;
            }
        }
        return status;
    }

    /** Takes file names in bulk. Picocli's own way takes longer for each name than solving its maze does. */
    static final class UpToAnOption implements IParameterConsumer {
        @Override
        @SuppressWarnings("JdkObsolete") // The interface is picocli's.
        public void consumeParameters(Stack<String> words, ArgSpec parameter, CommandSpec command) {
            List<String> names = parameter.getValue();
            do {
                names.add(words.pop());
            } while (!words.isEmpty() && !words.peek().startsWith("-"));
        }
    }
}
