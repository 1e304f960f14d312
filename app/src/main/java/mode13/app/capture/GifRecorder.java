package mode13.app.capture;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import mode13.debugger.io.WholeFile;
import mode13.emulator.vga.Beam;
import mode13.emulator.vga.Picture;
import org.jspecify.annotations.Nullable;

/**
 * Records video frames as a GIF that plays at true speed. It is streamed to a draft, which becomes the file on
 * {@link #close}. Every failure is a user error.
 *
 * <p>A GIF counts in hundredths of a second, and viewers slow down any picture shorter than two. So it takes every
 * second frame, 35 a second, and rounds each picture's end, not its length, so that no error adds up.
 */
public final class GifRecorder implements AutoCloseable {
    private static final int FRAMES_PER_PICTURE = 2;
    private static final int SHORTEST_DELAY = 2;
    /** A delay has 16 bits, so a still picture is written again after ten minutes. */
    private static final int LONGEST_DELAY = 60_000;

    private final WholeFile file;
    private final GifStream stream;
    private final ExecutorService encoder = Executors.newSingleThreadExecutor();
    private long frames;
    /** The picture whose length is not known yet. */
    private @Nullable Picture pending;

    private long writtenHundredths;
    /** The picture that is being encoded while the machine runs on. Once it has failed, nothing more is written. */
    private CompletableFuture<Void> writing = CompletableFuture.completedFuture(null);

    /** Fails at once if the file cannot be written, or is one of the inputs. */
    public GifRecorder(Path path, Collection<Path> inputs) {
        file = new WholeFile(path, inputs);
        try {
            stream = new GifStream(file.draft());
        } catch (IOException e) {
            file.close();
            throw file.failure(e);
        }
    }

    /** Call at the end of every frame. The picture is asked for only when it is needed. */
    public void frame(Supplier<Picture> source) {
        if (frames % FRAMES_PER_PICTURE == 0) {
            Picture picture = source.get();
            if (pending == null || !same(pending, picture) || delay() >= LONGEST_DELAY) {
                flush();
                pending = picture;
            }
        }
        frames++;
    }

    /** How much has been recorded. */
    public double seconds() {
        return (double) frames / Beam.FRAMES_PER_SECOND;
    }

    private static boolean same(Picture a, Picture b) {
        return Arrays.equals(a.pixels(), b.pixels()) && Arrays.equals(a.palette(), b.palette());
    }

    private int delay() {
        return (int) Math.max(SHORTEST_DELAY, Math.round(seconds() * 100) - writtenHundredths);
    }

    private void flush() {
        Picture picture = pending;
        if (picture == null) {
            return;
        }
        int delay = delay();
        awaitWriting();
        writing = CompletableFuture.runAsync(() -> write(picture, delay), encoder);
        writtenHundredths += delay;
    }

    private void write(Picture picture, int delay) {
        try {
            stream.add(picture, delay);
        } catch (IOException e) {
            throw new CompletionException(e);
        }
    }

    private void awaitWriting() {
        try {
            writing.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof IOException cause ? file.failure(cause) : e;
        }
    }

    /** Finishes the file. With no frame at all, it writes none. */
    @Override
    public void close() {
        try (file;
                stream) {
            if (pending != null) {
                flush();
                awaitWriting();
                stream.finish();
                file.commit();
            }
        } catch (IOException e) {
            throw file.failure(e);
        } finally {
            encoder.shutdown();
        }
    }
}
