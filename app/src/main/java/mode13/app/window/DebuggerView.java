package mode13.app.window;

import java.util.Optional;
import javafx.geometry.Orientation;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import mode13.app.window.code.CodePane;
import mode13.app.window.model.Link;
import mode13.app.window.model.Moment;
import mode13.app.window.model.Pointing;
import mode13.app.window.model.Settings;
import mode13.app.window.panes.BreakpointsPane;
import mode13.app.window.panes.ConsolePane;
import mode13.app.window.panes.MemoryPane;
import mode13.app.window.panes.PalettePane;
import mode13.app.window.panes.RegistersPane;
import mode13.app.window.panes.WatchPane;
import mode13.app.window.panes.X87Pane;
import mode13.app.window.ring.RingPane;
import mode13.app.window.screen.PixelPane;
import mode13.app.window.screen.ScreenView;
import mode13.app.window.widgets.LivePane;
import mode13.app.window.widgets.Split;
import mode13.app.window.widgets.Tabs;

/** The debugger's panes, in three columns: the code, the screen, and the ring. */
final class DebuggerView extends LivePane {
    private static final double REGISTERS_HEIGHT = 154;
    private static final String CONSOLE = "Console";
    private static final String MEMORY = "Memory";

    final CodePane code;

    private final View view;
    private final BorderPane monitor = new BorderPane();
    private final PixelPane pixel;
    private final Tabs processor;
    private final Tabs tools;
    private final RingPane ring;

    DebuggerView(Link link, Settings settings, View view, Pointing pointing, ScreenView screen) {
        this.view = view;
        code = new CodePane(link);
        pixel = new PixelPane(link, pointing, screen, view.debugging::get);
        processor = new Tabs(link)
                .add("Registers and stack", () -> new RegistersPane(link))
                .add("x87", X87Pane::new);
        tools = new Tabs(link)
                .add(CONSOLE, () -> new ConsolePane(link))
                .add(MEMORY, () -> new MemoryPane(link))
                .add("Watch", () -> new WatchPane(link))
                .add("Breakpoints", () -> new BreakpointsPane(link))
                .add("Palette", () -> new PalettePane(link));
        ring = new RingPane(link, pointing, address -> ((MemoryPane) tools.choose(MEMORY)).goTo(address));
        monitor.setBottom(pixel);

        SplitPane left = new Split(settings, "code", Orientation.VERTICAL, 0.78, code, processor);
        SplitPane middle = new Split(settings, "screen", Orientation.VERTICAL, 0.6, monitor, tools);
        SplitPane main = new Split(settings, "columns", Orientation.HORIZONTAL, 0.51, left, middle);
        processor.setMinHeight(REGISTERS_HEIGHT);
        Runnable arrange = () -> {
            setCenter(null);
            setCenter(
                    view.showsRing.get()
                            ? new Split(settings, "ring", Orientation.HORIZONTAL, 0.755, main, ring)
                            : main);
        };
        arrange.run();
        view.showsRing.addListener((unused, old, on) -> {
            arrange.run();
            pointing.marked.set(Optional.empty());
            show(link.moment());
        });
    }

    /** The screen moves between the player and here. */
    void hold(ScreenView screen) {
        monitor.setCenter(screen);
    }

    void release() {
        monitor.setCenter(null);
    }

    void focusConsole() {
        ConsolePane console = (ConsolePane) tools.choose(CONSOLE);
        applyCss();
        console.focusCommand();
    }

    @Override
    public void show(Moment moment) {
        code.show(moment);
        pixel.show(moment);
        processor.show(moment);
        tools.show(moment);
        if (view.showsRing.get()) {
            ring.show(moment);
        }
    }
}
