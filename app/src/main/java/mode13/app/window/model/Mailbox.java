package mode13.app.window.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import mode13.app.capture.Png;
import mode13.app.window.model.Transcript.Entry;
import mode13.app.window.model.Transcript.Voice;
import mode13.debugger.Snapshot;
import mode13.debugger.io.LatestText;
import mode13.debugger.io.UserError;
import mode13.debugger.session.SessionListener;
import mode13.dos.Host;
import mode13.emulator.core.State;
import mode13.emulator.vga.Picture;
import org.jspecify.annotations.Nullable;

/**
 * Holds a session's news until the JavaFX thread fetches it. A newer snapshot replaces one that is still waiting, so a
 * slow window drops frames, and never falls behind.
 */
final class Mailbox implements SessionListener {

    /** All that has come since the last fetch. */
    record News(Moment moment, OptionalDouble searched, List<Entry> entries) {}

    final CompletableFuture<Void> quit = new CompletableFuture<>();

    private final Runnable ring;
    private final Host terminal;
    private final Consumer<Supplier<Picture>> frames;
    private final List<Entry> entries = new ArrayList<>();
    private final LatestText printed = new LatestText();
    private final CompletableFuture<Moment> first = new CompletableFuture<>();
    private @Nullable Moment latest;
    /** The last pause, so that a stop at a breakpoint marks all that has changed since. */
    private @Nullable Moment rested;

    private OptionalDouble searched = OptionalDouble.empty();
    /** The bell stays quiet until the first fetch, as the toolkit may not be running before that. */
    private boolean rung = true;

    /** Takes what to call, on any thread, when there is news after a fetch. */
    Mailbox(Runnable ring, Host terminal, Consumer<Supplier<Picture>> frames) {
        this.ring = ring;
        this.terminal = terminal;
        this.frames = frames;
    }

    /** Waits for the first snapshot. */
    Moment first() {
        return first.join();
    }

    synchronized Moment latest() {
        return Objects.requireNonNull(latest);
    }

    synchronized News fetch() {
        takePrinted();
        News news = new News(latest(), searched, List.copyOf(entries));
        entries.clear();
        rung = false;
        return news;
    }

    synchronized void say(Voice voice, String text) {
        takePrinted();
        entries.add(new Entry(voice, text));
        ringOnce();
    }

    private void takePrinted() {
        String text = printed.take();
        if (!text.isEmpty()) {
            entries.add(new Entry(Voice.PROGRAM, text));
        }
    }

    private void ringOnce() {
        if (!rung) {
            rung = true;
            ring.run();
        }
    }

    @Override
    public synchronized void update(Snapshot snapshot, State state) {
        latest = following(snapshot, state);
        searched = OptionalDouble.empty();
        first.complete(latest);
        ringOnce();
    }

    private Moment following(Snapshot snapshot, State state) {
        Moment alone = new Moment(snapshot, snapshot, state);
        if (rested == null || alone.hasOtherProgramThan(rested)) {
            rested = alone;
        } else if (state == State.PAUSED) {
            rested = new Moment(
                    snapshot, snapshot.time() == rested.now().time() ? rested.before() : rested.now(), state);
        } else {
            return new Moment(snapshot, latest().now(), state);
        }
        return rested;
    }

    @Override
    public synchronized void searching(double done) {
        searched = OptionalDouble.of(done);
        ringOnce();
    }

    @Override
    public void failed(RuntimeException failure) {
        say(Voice.ERROR, failure instanceof UserError mistake ? mistake.getMessage() : "internal error: " + failure);
    }

    @Override
    public synchronized void print(String text) {
        terminal.print(text);
        printed.add(text);
        ringOnce();
    }

    @Override
    public void notice(String line) {
        terminal.notice(line);
        say(Voice.NOTICE, line);
    }

    @Override
    public void line(String text) {
        say(Voice.RESULT, text);
    }

    @Override
    public void warn(String text) {
        say(Voice.NOTICE, text);
    }

    @Override
    public void screenshot(Picture picture, Path file, List<Path> inputs) {
        Png.write(picture, file, inputs);
    }

    @Override
    public void quit() {
        quit.complete(null);
    }

    @Override
    public void framePlayed(Supplier<Picture> picture) {
        frames.accept(picture);
    }
}
