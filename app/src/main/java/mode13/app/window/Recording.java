package mode13.app.window;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Supplier;
import mode13.app.capture.GifRecorder;
import mode13.debugger.Snapshot;
import mode13.debugger.io.UserError;
import mode13.emulator.vga.Picture;
import org.jspecify.annotations.Nullable;

/** The GIF that is being recorded, if any. The machine's thread adds the frames, and any thread starts or ends it. */
final class Recording implements Consumer<Supplier<Picture>>, AutoCloseable {
    private record Take(GifRecorder recorder, Path file, Picture first) {}

    private volatile @Nullable Take take;

    synchronized void start(Path file, Snapshot now) {
        take = new Take(new GifRecorder(file, now.target.inputs()), file, now.picture);
    }

    /** How much has been recorded, while it is on. */
    OptionalDouble seconds() {
        Take current = take;
        return current == null ? OptionalDouble.empty() : OptionalDouble.of(current.recorder.seconds());
    }

    @Override
    public synchronized void accept(Supplier<Picture> picture) {
        Take current = take;
        if (current != null) {
            try {
                current.recorder.frame(picture);
            } catch (UserError e) {
                // A full disk is said once, and not for every frame.
                close();
                throw e;
            }
        }
    }

    /** Finishes the file, and returns it. */
    synchronized Optional<Path> finish() {
        Take current = take;
        take = null;
        if (current == null) {
            return Optional.empty();
        }
        try (GifRecorder recorder = current.recorder) {
            if (recorder.seconds() == 0) {
                recorder.frame(() -> current.first);
            }
        }
        return Optional.of(current.file);
    }

    @Override
    public void close() {
        finish();
    }
}
