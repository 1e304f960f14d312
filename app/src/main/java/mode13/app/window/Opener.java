package mode13.app.window;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.collections.ObservableList;
import mode13.app.maze.MazeFiles;
import mode13.app.window.maze.MazeEditor;
import mode13.app.window.maze.Workshop;
import mode13.app.window.model.Link;
import mode13.app.window.model.Settings;
import mode13.debugger.target.Target;
import mode13.debugger.target.Targets;

/** Opens programs, and remembers the files. One that cannot be opened leaves the open program as it was. */
final class Opener {
    private static final int MOST_RECENT = 10;

    final ObservableList<String> recent;

    private final Link link;
    private final BooleanSupplier debugging;
    private final Workshop mazes;

    Opener(Link link, Settings settings, BooleanSupplier debugging, Workshop mazes) {
        this.mazes = mazes;
        this.link = link;
        this.debugging = debugging;
        recent = settings.list("recent");
        recent.removeIf(name -> !isWholePath(name));
        link.now().target.file().ifPresent(this::remember);
    }

    /** Only those are remembered, so anything else is damage. */
    private static boolean isWholePath(String name) {
        try {
            return Path.of(name).isAbsolute();
        } catch (InvalidPathException e) {
            return false;
        }
    }

    void openFile(Path file) {
        if (MazeFiles.isMaze(file)) {
            link.attempt(() -> openMaze(file));
        } else {
            open(() -> Targets.open(file, ""));
        }
    }

    void openMaze(Path file) {
        MazeEditor.open(mazes, file);
        remember(file);
    }

    void openDemo(String name) {
        open(() -> Targets.demo(name, ""));
    }

    /** It plays at once, unless the user is stepping. NASM takes time, so the machine's thread makes the target. */
    void open(Supplier<Target> target) {
        boolean plays = !debugging.getAsBoolean() || !link.moment().isPaused();
        link.ask(
                debugger -> {
                    debugger.open(target.get());
                    if (plays) {
                        link.session.play();
                    }
                    return debugger.target().file();
                },
                file -> file.ifPresent(this::remember));
    }

    private void remember(Path file) {
        String name = file.toAbsolutePath().normalize().toString();
        recent.setAll(Stream.concat(Stream.of(name), recent.stream())
                .distinct()
                .limit(MOST_RECENT)
                .toList());
    }
}
