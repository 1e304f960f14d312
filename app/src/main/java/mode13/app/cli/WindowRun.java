package mode13.app.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import mode13.app.RunRequest;
import mode13.app.window.Window;
import mode13.dos.Host;

/** Runs a program in the window. Its text and notices reach the terminal too, where they outlast the window. */
record WindowRun(Streams streams) implements Host {
    /** Returns the exit status. */
    int run(Supplier<RunRequest> request) {
        try (Interruption interruption = new Interruption()) {
            return Main.statusOf(Window.run(request, this, interruption::hasCome), streams);
        }
    }

    void editMaze(Optional<Path> file) {
        try (Interruption interruption = new Interruption()) {
            Window.editMaze(file, this, interruption::hasCome);
        }
    }

    @Override
    public void print(String text) {
        streams.print(text);
        streams.flush();
    }

    @Override
    public void notice(String line) {
        streams.complain(line);
    }
}
