package mode13.app.cli;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mode13.app.ProgramSource;
import mode13.app.maze.MazeFiles;
import mode13.app.maze.MouseDemo;
import mode13.debugger.io.UserError;
import mode13.debugger.target.Target;
import mode13.debugger.target.Targets;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The program to open, and its own arguments after {@code --}. */
final class ProgramParameters implements ProgramSource {
    @Parameters(
            paramLabel = "FILE [-- ARGS]",
            hideParamSyntax = true,
            description = {
                "A .com or .asm file, or a bundled demo: snake, slashes, mouse. Without it, the original MZESOLVR if"
                        + " it is there, else snake. ARGS are the program's command tail."
            })
    List<File> words = new ArrayList<>();

    /** It tells where the {@code --} was. A {@link PlainCall} has none. */
    @Spec(Spec.Target.MIXEE)
    @Nullable
    CommandSpec command;

    @Override
    public Target open() {
        List<String> typed = command == null
                ? List.of()
                : command.commandLine().getParseResult().originalArgs();
        int dashes = typed.indexOf("--");
        List<String> tail = dashes < 0 ? List.of() : typed.subList(dashes + 1, typed.size());
        int files = words.size() - tail.size();
        if (files > 1) {
            throw new UserError(
                    "'" + words.get(0) + "' is " + (words.get(0).exists() ? "the program" : "no command or file")
                            + ", and '" + words.get(1) + "' is one too many; a program's own arguments go after --");
        }
        // As with other tools, the file itself may come after the dashes.
        if (files == 0 && (tail.isEmpty() || !words.get(0).isFile())) {
            return Targets.usual(String.join(" ", tail));
        }
        try {
            Path file = words.get(0).toPath();
            return MazeFiles.isMaze(file)
                    ? MouseDemo.in(file)
                    : Targets.named(file, String.join(" ", tail.subList(1 - files, tail.size())));
        } catch (InvalidPathException e) {
            throw new UserError("cannot open " + words.get(0) + ": " + e.getReason());
        }
    }
}
