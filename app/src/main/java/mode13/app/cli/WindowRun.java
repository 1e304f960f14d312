package mode13.app.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import mode13.app.RunRequest;
import mode13.app.window.Window;
import mode13.debugger.io.LatestText;
import mode13.dos.Host;
import mode13.emulator.Ending;

/** Runs a program in the window. Its notices reach the terminal too, and so do its last words if it ends. */
final class WindowRun implements Host {
    private final Streams streams;
    private final LatestText printed = new LatestText();

    WindowRun(Streams streams) {
        this.streams = streams;
    }

    /** Returns the exit status. */
    int run(Supplier<RunRequest> request) {
        try (Interruption interruption = new Interruption()) {
            Optional<Ending> ending = Window.run(request, this, interruption::hasCome);
            if (ending.isPresent()) {
                streams.print(printed.take());
            }
            return ExitStatus.of(ending, streams);
        }
    }

    void editMaze(Optional<Path> file) {
        try (Interruption interruption = new Interruption()) {
            Window.editMaze(file, this, interruption::hasCome);
        }
    }

    @Override
    public void print(String text) {
        printed.add(text);
    }

    @Override
    public void notice(String line) {
        streams.complain(line);
    }
}
