package mode13.app.window;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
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
        CompletableFuture<Void> toolkit = Toolkit.start();
        RunRequest request = opening.get();
        Settings settings = new Settings(settingsFile());
        CompletableFuture<Void> closed = new CompletableFuture<>();
        try (WholeFile screenshot = request.openScreenshot();
                WavRecorder audio = request.openAudio();
                Loudspeaker loudspeaker = new Loudspeaker();
                Recording recording = new Recording()) {
            FrameLimit limit = new FrameLimit(request.frames());
            Link link = new Link(request.target(), request.hardware(), terminal, recording.andThen(limit));
            try (link) {
                // The decoder's tables load meanwhile, and not between the window and its first picture.
                link.session.tell(
                        debugger -> new Decoded(debugger.view(), debugger.view().pc()));
                Toolkit.await(toolkit, interrupted);
                request.record().ifPresent(file -> recording.start(file, link.now()));
                Platform.runLater(() -> {
                    try {
                        Stage stage = new Stage();
                        stage.setOnHidden(event -> link.session.pause());
                        Toolkit.whenAllAreClosed(() -> closed.complete(null));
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
                Toolkit.await(closed, interrupted);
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
            Toolkit.start()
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

    private static Path settingsFile() {
        return UserFolders.data().resolve("window.properties");
    }

    private static void save(Settings settings, Host terminal) {
        try {
            settings.save();
        } catch (UserError e) {
            terminal.notice(e.getMessage());
        }
    }
}
