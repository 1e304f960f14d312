package mode13.app.window.model;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import mode13.app.window.model.Transcript.Entry;
import mode13.app.window.model.Transcript.Voice;
import mode13.debugger.Debugger;
import mode13.debugger.Hardware;
import mode13.debugger.Motion;
import mode13.debugger.Snapshot;
import mode13.debugger.history.Cancellation;
import mode13.debugger.io.UserError;
import mode13.debugger.session.Session;
import mode13.debugger.session.SessionListener.State;
import mode13.debugger.target.Target;
import mode13.dos.Host;
import mode13.emulator.vga.Picture;

/** The window's end of a session. It may be made before the toolkit has started, and is then the JavaFX thread's. */
public final class Link implements AutoCloseable {
    public final Session session;
    public final Transcript transcript = new Transcript();

    private final Mailbox mailbox;
    private final ReadOnlyObjectWrapper<Moment> moment;
    private final ReadOnlyObjectWrapper<OptionalDouble> searched = new ReadOnlyObjectWrapper<>(OptionalDouble.empty());
    private final List<Consumer<Entry>> readers = new ArrayList<>();

    /** The terminal hears the program too, and the last gets every played frame, both on the machine's thread. */
    public Link(Target target, Hardware hardware, Host terminal, Consumer<Supplier<Picture>> frames) {
        mailbox = new Mailbox(() -> Platform.runLater(this::takeNews), terminal, frames);
        session = new Session(target, hardware, mailbox);
        moment = new ReadOnlyObjectWrapper<>(mailbox.first());
    }

    public ReadOnlyObjectProperty<Moment> momentProperty() {
        return moment.getReadOnlyProperty();
    }

    public Moment moment() {
        return moment.get();
    }

    public Snapshot now() {
        return moment.get().now();
    }

    /** The newest snapshot, even if the window has not seen it. Any thread may call it. */
    public Snapshot latest() {
        return mailbox.latest().now();
    }

    /** How much of a long search is done, while there is one. */
    public ReadOnlyObjectProperty<OptionalDouble> searchedProperty() {
        return searched.getReadOnlyProperty();
    }

    /** Calls back with each notice or error, as it comes. */
    public void onMessage(Voice voice, Consumer<String> reader) {
        readers.add(entry -> {
            if (entry.voice() == voice) {
                reader.accept(entry.text());
            }
        });
    }

    /** Calls back when the user has typed {@code quit}. */
    public void onQuit(Runnable action) {
        when(mailbox.quit, nothing -> action.run());
    }

    /** Calls back with the words that can come after the start of a command. */
    public void completions(String before, Consumer<List<String>> answer) {
        when(session.completions(before), answer);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Neither of the futures can fail.
    private static <T> void when(CompletableFuture<T> event, Consumer<T> action) {
        event.thenAccept(value -> Platform.runLater(() -> action.accept(value)));
    }

    /** Tells the user something. Any thread may call it. */
    public void say(Voice voice, String text) {
        mailbox.say(voice, text);
    }

    /** Does something here, and shows the message if it was the user's mistake. Returns whether it went well. */
    public boolean attempt(Runnable work) {
        try {
            work.run();
            return true;
        } catch (UserError e) {
            mailbox.failed(e);
            return false;
        }
    }

    /** Asks on the machine's thread, and answers on this one. A failure is shown to the user instead. */
    public <T> void ask(Function<Debugger, T> question, Consumer<T> answer) {
        session.tell(debugger -> {
            try {
                T result = question.apply(debugger);
                Platform.runLater(() -> answer.accept(result));
            } catch (Cancellation.Cancelled e) {
                say(Voice.NOTICE, "cancelled");
            }
        });
    }

    /** Ends playing, and then moves the machine. */
    public void move(Consumer<Motion> move) {
        if (moment().state() == State.PLAYING) {
            session.pause();
        }
        session.tell(debugger -> move.accept(debugger.go()));
    }

    /** Takes in what the session has sent. After one call, when the window is ready, it keeps doing so by itself. */
    public void takeNews() {
        Mailbox.News news = mailbox.fetch();
        searched.set(news.searched());
        moment.set(news.moment());
        if (!news.entries().isEmpty()) {
            transcript.add(news.entries());
            readers.forEach(reader -> news.entries().forEach(reader));
        }
    }

    @Override
    public void close() {
        session.close();
    }
}
