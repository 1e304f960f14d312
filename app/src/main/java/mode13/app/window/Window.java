package mode13.app.window;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.stage.Stage;
import mode13.app.RunRequest;
import mode13.app.audio.Loudspeaker;
import mode13.app.audio.WavRecorder;
import mode13.app.capture.Png;
import mode13.app.maze.MazeFiles;
import mode13.app.window.maze.MazeEditor;
import mode13.app.window.model.Link;
import mode13.app.window.model.Settings;
import mode13.debugger.Hardware;
import mode13.debugger.Snapshot;
import mode13.debugger.disasm.Decoded;
import mode13.debugger.io.UserError;
import mode13.debugger.io.UserFolders;
import mode13.debugger.io.WholeFile;
import mode13.debugger.target.Download;
import mode13.debugger.target.Targets;
import mode13.dos.Host;
import mode13.emulator.Ending;

/** Carries out {@code mode13 run} in a window. A process can do so once. */
public final class Window {
    private static final long MILLIS_BETWEEN_LOOKS = 200;
    /** JavaFX warns about the class path, where it works well. A logger that is not held forgets its level. */
    private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

    private Window() {}

    /**
     * Waits until the window has closed, however that comes about, and writes the outputs. Returns how the program
     * ended, if it did.
     *
     * @param opening opens the program, which it does while the toolkit starts
     * @param terminal gets the program's text and notices, as the window does
     */
    public static Optional<Ending> run(Supplier<RunRequest> opening, Host terminal, BooleanSupplier interrupted) {
        return run(opening, terminal, interrupted, MainWindow::show);
    }

    /** Opens only the maze editor, and waits until every window has closed. Without a file, the maze is a new one. */
    public static void editMaze(Optional<Path> file, Host terminal, BooleanSupplier interrupted) {
        // An unusable file is named even where there is no display.
        file.ifPresent(MazeFiles::read);
        run(() -> RunRequest.of(Targets.demo("mouse", "")), terminal, interrupted, (window, paused) -> {
            window.build(false);
            window.link.takeNews();
            file.ifPresentOrElse(window.opener::openMaze, () -> MazeEditor.openNew(window.mazes));
        });
    }

    private static Optional<Ending> run(
            Supplier<RunRequest> opening,
            Host terminal,
            BooleanSupplier interrupted,
            BiConsumer<MainWindow, Boolean> show) {
        CompletableFuture<Void> toolkit = startToolkit();
        RunRequest request = opening.get();
        List<Path> inputs = request.target().inputs();
        Settings settings = new Settings(settingsFile());
        CompletableFuture<Void> closed = new CompletableFuture<>();
        try (WholeFile screenshot = request.screenshot()
                        .map(file -> new WholeFile(file, inputs))
                        .orElse(null);
                WavRecorder audio = request.audio()
                        .map(file -> new WavRecorder(file, inputs))
                        .orElse(null);
                Loudspeaker loudspeaker = new Loudspeaker();
                Recording recording = new Recording()) {
            FrameLimit limit = new FrameLimit(request.frames());
            Link link = new Link(request.target(), request.hardware(), terminal, recording.andThen(limit));
            try (link) {
                // The decoder's tables load meanwhile, and not between the window and its first picture.
                link.session.tell(
                        debugger -> new Decoded(debugger.view(), debugger.view().pc()));
                await(toolkit, interrupted);
                request.record().ifPresent(file -> recording.start(file, link.now()));
                Platform.runLater(() -> {
                    try {
                        Stage stage = new Stage();
                        stage.setOnHidden(event -> link.session.pause());
                        whenAllAreClosed(() -> closed.complete(null));
                        MainWindow window = new MainWindow(
                                stage, link, recording, settings, new SystemChoosers(stage), Download.address());

                        window.setSound(loudspeaker, Optional.ofNullable(audio));
                        window.closeWithProgram(request.frames().isPresent());
                        limit.whenReached(() -> {
                            link.session.pause();
                            Platform.runLater(stage::close);
                        });
                        show.accept(window, request.paused() || request.frames().equals(Optional.of(0)));
                    } catch (RuntimeException | LinkageError e) {
                        closed.completeExceptionally(e);
                    }
                });
                await(closed, interrupted);
            }
            Snapshot last = link.latest();
            if (screenshot != null) {
                screenshot.commit(Png.encode(last.picture));
            }
            save(settings, terminal);
            return last.ending;
        }
    }

    /** Draws the window unseen, where there is a display, so that its classes are loaded. It changes no file. */
    public static void rehearse(Host terminal) {
        Settings settings = new Settings(settingsFile());
        Recording recording = new Recording();
        try (Link link = new Link(Targets.demo("snake", ""), Hardware.USUAL, terminal, recording)) {
            startToolkit()
                    .thenRunAsync(
                            () -> {
                                Stage stage = new Stage();
                                MainWindow window = new MainWindow(
                                        stage,
                                        link,
                                        recording,
                                        settings,
                                        new SystemChoosers(stage),
                                        Download.address());
                                window.build(true).snapshot(null);
                            },
                            Platform::runLater)
                    .exceptionally(noDisplay -> null)
                    .join();
        }
    }

    /** A maze editor, which may have unsaved changes, outlives the main window. */
    private static void whenAllAreClosed(Runnable action) {
        Stage.getWindows().addListener((InvalidationListener) change -> {
            if (Stage.getWindows().stream().noneMatch(Stage.class::isInstance)) {
                action.run();
            }
        });
    }

    private static Path settingsFile() {
        return UserFolders.data().resolve("window.properties");
    }

    private static CompletableFuture<Void> startToolkit() {
        CompletableFuture<Void> started = new CompletableFuture<>();
        Runnable start = () -> {
            TOOLKIT_LOG.setLevel(Level.SEVERE);
            try {
                Runtime.getRuntime().addShutdownHook(new Thread(Window::muteToolkit));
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
    private static void muteToolkit() {
        System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
    }

    /** The toolkit is being shut down after Ctrl-C, so nothing that follows may need it. */
    private static void await(CompletableFuture<Void> event, BooleanSupplier interrupted) {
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

    private static void save(Settings settings, Host terminal) {
        try {
            settings.save();
        } catch (UserError e) {
            terminal.notice(e.getMessage());
        }
    }
}
