package mode13.app.window;

import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import mode13.app.audio.AudioOutput;
import mode13.app.audio.Mixer;
import mode13.app.window.maze.Workshop;
import mode13.app.window.model.Link;
import mode13.app.window.model.Moment;
import mode13.app.window.model.Pointing;
import mode13.app.window.model.Settings;
import mode13.app.window.model.Transcript.Voice;
import mode13.app.window.screen.ScreenView;
import mode13.app.window.widgets.Banner;
import mode13.app.window.widgets.Controls;
import mode13.debugger.Snapshot;
import mode13.debugger.expr.Address;
import mode13.debugger.io.Throttle;
import mode13.debugger.target.Target;
import mode13.emulator.Ending;
import org.jspecify.annotations.Nullable;

/** Puts the window together, and hands each moment to the parts that are on view. */
final class MainWindow {
    /** While the program runs, the screen shows every frame, and text changes about as fast as it can be read. */
    private static final long MILLIS_BETWEEN_REFRESHES = 66;

    final Link link;
    final View view;
    final Choosers choosers;
    final Transport transport;
    final Opener opener;
    final OriginalOffer offer;
    final Capture capture;
    final ScreenView screen;
    final BooleanProperty sounding;
    final Workshop mazes = new MazeWorkshop(this);

    private final Settings settings;
    private final Pointing pointing = new Pointing();
    private final Banner error = new Banner("error", "error").closable();
    private final BorderPane body = new BorderPane();
    private final TimeBar timeBar;
    private final Throttle refreshes = new Throttle(MILLIS_BETWEEN_REFRESHES);
    private @Nullable DebuggerView debugger;

    MainWindow(Stage stage, Link link, Recording recording, Settings settings, Choosers choosers, URI original) {
        this.link = link;
        this.settings = settings;
        this.choosers = choosers;
        view = new View(stage, settings);
        sounding = settings.flag("sound", true);
        transport = new Transport(link, view.debugging);
        opener = new Opener(link, settings, view.debugging::get, mazes);
        offer = new OriginalOffer(link, opener, settings, original);
        capture = new Capture(link, recording, choosers);
        timeBar = new TimeBar(link, transport, capture);
        screen = new ScreenView(link, pointing);
    }

    /** The menu turns the loudspeaker on and off. A recording hears everything. */
    void setSound(AudioOutput loudspeaker, Optional<AudioOutput> recorder) {
        Runnable connect = () -> {
            List<AudioOutput> outputs = Stream.concat(
                            Stream.of(loudspeaker).filter(output -> sounding.get()), recorder.stream())
                    .toList();
            link.session.tell(owned -> owned.setSound(new Mixer(outputs)));
        };
        connect.run();
        sounding.addListener((unused, old, on) -> connect.run());
    }

    /**
     * Lets the window end with the program, as a run in a terminal does. Unless it is to do so always, it stays for
     * a user who has more to do: who is working on the source or a maze, has opened the debugger or another program,
     * or has a fault to look into.
     */
    void closeWithProgram(boolean always) {
        Moment first = link.moment();
        Target target = first.now().target;
        boolean edited = !target.inputs().isEmpty() && target.source().isPresent();
        link.momentProperty()
                .addListener((unused, old, moment) -> moment.now().ending.ifPresent(ending -> {
                    boolean busy = edited || debugger != null || moment.hasOtherProgramThan(first);
                    if (always || ending instanceof Ending.Exited && !busy) {
                        view.stage.close();
                    }
                }));
    }

    void show(boolean paused) {
        build(paused);
        // The machine makes its first picture while the window is laid out.
        if (!paused) {
            link.session.play();
        }
        view.stage.show();
        link.takeNews();
    }

    Scene build(boolean paused) {
        Menus menus = new Menus(this);
        view.debugging.set(paused);
        StackPane.setAlignment(error, Pos.TOP_CENTER);
        Node top = new VBox(menus, offer.banner);
        Scene scene = view.dress(new BorderPane(new StackPane(body, error), top, null, timeBar, null));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, menus::press);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> error.hide());
        Controls.acceptFiles(scene, opener::openFile);
        body.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> error.hide());
        body.setMinSize(0, 0);

        Runnable arrange = () -> arrange(List.of(top, timeBar));
        view.debugging.addListener((unused, old, on) -> arrange.run());
        view.stage.fullScreenProperty().addListener((unused, old, on) -> arrange.run());
        view.fourByThree.addListener((unused, old, on) -> screen.pixels.setFourByThree(on));
        screen.pixels.setFourByThree(view.fourByThree.get());
        link.onMessage(Voice.ERROR, error::show);
        link.onQuit(view.stage::close);
        link.momentProperty().addListener((unused, old, moment) -> react(old, moment));
        arrange.run();
        name();
        return scene;
    }

    private void arrange(List<Node> bars) {
        boolean debugging = view.debugging.get();
        bars.forEach(bar -> Controls.setShown(bar, debugging || !view.stage.isFullScreen()));
        body.setCenter(null);
        if (debugging) {
            debugger().hold(screen);
            body.setCenter(debugger());
        } else {
            Optional.ofNullable(debugger).ifPresent(DebuggerView::release);
            pointing.marked.set(Optional.empty());
            body.setCenter(screen);
        }
        screen.pseudoClassStateChanged(PseudoClass.getPseudoClass("debugging"), debugging);
        screen.requestFocus();
        refresh(link.moment());
    }

    /** Brings the debugger on view. It is built the first time. */
    DebuggerView debugger() {
        if (debugger == null) {
            debugger = new DebuggerView(link, settings, view, pointing, screen);
            // The panes need the room, and the File menu still has it.
            offer.banner.hide();
        }
        DebuggerView built = debugger;
        view.debugging.set(true);
        return built;
    }

    /** Takes the selected line, or with none the next instruction. */
    void withSelectedCode(Consumer<Address> action) {
        action.accept(debugger().code.selected().orElse(link.now().pc()));
    }

    private void name() {
        view.stage.setTitle(link.now().target.name() + " – mode13");
    }

    private void react(Moment old, Moment moment) {
        Snapshot now = moment.now();
        if (moment.hasOtherProgramThan(old)) {
            name();
            error.hide();
            if (old.now().ending.isPresent() && !view.debugging.get()) {
                link.session.play();
            }
        }
        if (!now.assemblyFailure.equals(old.now().assemblyFailure) && !view.debugging.get()) {
            now.assemblyFailure.ifPresent(failure -> error.show(failure.getMessage()));
        }
        if (moment.isPaused() && moment.hasMovedSince(old)) {
            switch (now.stop.reason()) {
                case BREAKPOINT -> view.debugging.set(true);
                case FAILED -> error.show(now.stop.message());
                default -> {}
            }
        }
        if (moment.isPaused() || moment.state() != old.state() || refreshes.pass()) {
            refresh(moment);
        }
    }

    private void refresh(Moment moment) {
        refreshes.restart();
        timeBar.show(moment);
        if (view.debugging.get()) {
            debugger().show(moment);
        }
    }
}
