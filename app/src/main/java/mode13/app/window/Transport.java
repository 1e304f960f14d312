package mode13.app.window;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import mode13.app.window.model.Link;
import mode13.app.window.widgets.Action;
import mode13.debugger.Debugger;
import mode13.debugger.EngineKind;
import mode13.debugger.Motion;
import mode13.debugger.session.SessionListener.State;

/** The ways to move the machine, with their keys. */
final class Transport {
    /** The speeds on offer. Infinity is as fast as the host can go. */
    static final List<Double> SPEEDS = List.of(0.01, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, Double.POSITIVE_INFINITY);

    final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);

    final Action runOrPause = new Action("Run or pause", "F5", this::runOrPause);
    final Action restart = new Action("Restart", "Shortcut+R", this::restart);
    final Action slower = new Action("Slower", "Shortcut+Minus", () -> shiftSpeed(-1));
    final Action faster = new Action("Faster", "Shortcut+Equals", () -> shiftSpeed(1));
    final Action step = new Action("Step", "F11", () -> inspect(motion -> motion.step(1)));
    final Action stepOver = new Action("Step over", "F10", () -> inspect(Motion::next));
    final Action stepOut = new Action("Step out", "Shift+F11", () -> inspect(Motion::finish));
    final Action stepBack = new Action("Step back", "F7", () -> inspect(motion -> motion.back(1)));
    final Action reverse = new Action("Run backwards", "Shift+F5", () -> inspect(motion -> motion.reverseContinue(1)));
    final Action nextFrame = new Action("Next frame", "F8", this::nextFrame);
    final Action previousFrame = new Action("Previous frame", "Shift+F8", this::previousFrame);

    private final Link link;
    private final BooleanProperty debugging;

    Transport(Link link, BooleanProperty debugging) {
        this.link = link;
        this.debugging = debugging;
        speed.addListener((unused, old, factor) -> link.session.setSpeed(factor));
    }

    static String nameOf(double speed) {
        return Double.isInfinite(speed) ? "Flat out" : Math.round(100 * speed) + "%";
    }

    /** Whether there is anything to pause or to cancel. */
    boolean isMoving() {
        return link.moment().state() != State.PAUSED
                || link.searchedProperty().get().isPresent();
    }

    private void runOrPause() {
        if (isMoving()) {
            link.session.pause();
        } else if (link.now().ending.isPresent() && !debugging.get()) {
            restart();
        } else {
            link.session.play();
        }
    }

    /** If the engine cannot be had, the run stays as it is. */
    void restartOn(EngineKind engine) {
        link.session.tell(debugger -> debugger.restartOn(engine));
        if (link.moment().state() == State.PLAYING) {
            link.session.play();
        }
    }

    private void restart() {
        boolean plays = !debugging.get() || link.moment().state() == State.PLAYING;
        link.session.pause();
        link.session.tell(Debugger::restart);
        if (plays) {
            link.session.play();
        }
    }

    private void shiftSpeed(int steps) {
        speed.set(SPEEDS.get(Math.max(0, Math.min(SPEEDS.size() - 1, SPEEDS.indexOf(speed.get()) + steps))));
    }

    private void nextFrame() {
        link.move(motion -> motion.frame(1));
    }

    private void previousFrame() {
        link.move(Motion::frameBack);
    }

    /** One instruction is only to be seen in the debugger. */
    private void inspect(Consumer<Motion> move) {
        debugging.set(true);
        link.move(move);
    }
}
