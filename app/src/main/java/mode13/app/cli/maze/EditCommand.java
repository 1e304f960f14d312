package mode13.app.cli.maze;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code mode13 maze edit}. */
@Command(
        customSynopsis = "mode13 maze edit [FILE]",
        description = "Edit a maze in a window.",
        footerHeading = "%nExample:%n",
        footer = "  mode13 maze edit japan.maz")
final class EditCommand implements Runnable {
    @Parameters(paramLabel = "FILE", arity = "0..1", description = "A maze in any format. Without it, a new one.")
    @Nullable
    Path file;

    private final Shell shell;

    EditCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public void run() {
        shell.edit().accept(Optional.ofNullable(file));
    }
}
