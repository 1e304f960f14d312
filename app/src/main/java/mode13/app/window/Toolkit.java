package mode13.app.window;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.stage.Stage;
import mode13.debugger.io.UserError;

/** Starts JavaFX, which a process can do once, and waits for it. */
final class Toolkit {
    private static final long MILLIS_BETWEEN_LOOKS = 200;
    /** JavaFX warns about the class path, where it works well. A logger that is not held forgets its level. */
    private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

    private Toolkit() {}

    /** It starts on a thread of its own. Without a display, the future fails with a {@link UserError}. */
    static CompletableFuture<Void> start() {
        CompletableFuture<Void> started = new CompletableFuture<>();
        Runnable start = () -> {
            TOOLKIT_LOG.setLevel(Level.SEVERE);
            try {
                Runtime.getRuntime().addShutdownHook(new Thread(Toolkit::mute));
                Platform.setImplicitExit(false);
                Platform.startup(() -> started.complete(null));
            } catch (RuntimeException | LinkageError e) {
                String cause = String.valueOf(e.getMessage()).contains("DISPLAY")
                        ? "there is no display to open a window on"
                        : "the window cannot start without GTK 3 (" + e.getMessage() + ")";
                started.completeExceptionally(
                        new UserError(cause + "; use --headless, 'mode13 debug' or 'mode13 maze show'"));
            }
        };
        new Thread(start, "toolkit").start();
        return started;
    }

    /** At Ctrl-C the toolkit stops its renderer, and prints a trace for each frame while our files are finished. */
    private static void mute() {
        System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
    }

    /** The toolkit is being shut down after Ctrl-C, so nothing that follows may need it. */
    static void await(CompletableFuture<Void> event, BooleanSupplier interrupted) {
        while (!interrupted.getAsBoolean()) {
            try {
                event.get(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS);
                return;
            } catch (TimeoutException notYet) {
                // Time for another look.
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return;
            } catch (ExecutionException e) {
                throw e.getCause() instanceof UserError error ? error : new CompletionException(e.getCause());
            }
        }
    }

    /** A maze editor, which may have unsaved changes, outlives the main window. */
    static void whenAllAreClosed(Runnable action) {
        Stage.getWindows().addListener((InvalidationListener) change -> {
            if (Stage.getWindows().stream().noneMatch(Stage.class::isInstance)) {
                action.run();
            }
        });
    }
}
