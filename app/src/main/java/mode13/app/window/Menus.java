package mode13.app.window;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.collections.ListChangeListener;
import javafx.geometry.Orientation;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import mode13.app.window.maze.MazeEditor;
import mode13.app.window.model.Link;
import mode13.app.window.widgets.Action;
import mode13.app.window.widgets.Controls;
import mode13.app.window.widgets.Icon;
import mode13.debugger.EngineKind;
import mode13.debugger.target.Targets;

/** The menu bar and the toolbar beside it. Every key that they show works wherever the focus is. */
final class Menus extends HBox {
    private final MainWindow window;
    private final List<Action> actions = new ArrayList<>();

    Menus(MainWindow window) {
        this.window = window;
        setId("menus");
        MenuBar bar = Controls.keepsSize(new MenuBar(file(), run(), debug(), view()));
        ToggleButton debugger = Controls.toggle("debugger", "Debugger", window.view.toggleDebugger.tip());
        debugger.selectedProperty().bindBidirectional(window.view.debugging);
        HBox steps = Controls.growing(Controls.bar());
        steps.visibleProperty().bind(window.view.debugging);
        steps.visibleProperty().addListener((unused, old, on) -> fill(steps));
        getChildren().addAll(bar, steps, debugger);
    }

    /** Does what a key stands for, before any control can take it for something else. */
    void press(KeyEvent event) {
        Action.press(actions, event);
    }

    private void fill(HBox steps) {
        Transport transport = window.transport;
        steps.getChildren()
                .setAll(
                        new Separator(Orientation.VERTICAL),
                        transport.reverse.button(Icon.REVERSE),
                        transport.previousFrame.button(Icon.PREVIOUS_FRAME),
                        transport.stepBack.button(Icon.STEP_BACK),
                        new Separator(Orientation.VERTICAL),
                        transport.step.button(Icon.STEP),
                        transport.stepOver.button(Icon.STEP_OVER),
                        transport.stepOut.button(Icon.STEP_OUT),
                        transport.nextFrame.button(Icon.NEXT_FRAME));
    }

    private Menu file() {
        Opener opener = window.opener;
        Menu recent = new Menu("Open recent");
        Runnable listRecent = () -> {
            recent.getItems()
                    .setAll(opener.recent.stream()
                            .map(name -> Controls.item(name, () -> opener.openFile(Path.of(name))))
                            .toList());
            recent.setDisable(opener.recent.isEmpty());
        };
        listRecent.run();
        opener.recent.addListener((ListChangeListener<String>) change -> listRecent.run());
        Menu demos = new Menu("Demos");
        Targets.DEMOS.forEach(name -> demos.getItems().add(Controls.item(name, () -> opener.openDemo(name))));
        demos.getItems().add(Controls.item("MZESOLVR, the original", window.offer::openOrOffer));
        MenuItem record = item(new Action("Record a GIF…", "Shortcut+Shift+S", window.capture::startOrFinishRecording));
        record.textProperty().bind(window.capture.isRecording.map(on -> on ? "Stop recording" : "Record a GIF…"));
        return menu(
                "File",
                item(new Action(
                        "Open…", "Shortcut+O", () -> window.choosers.toOpen().ifPresent(opener::openFile))),
                recent,
                demos,
                Controls.item("New maze", () -> MazeEditor.openNew(window.mazes)),
                new SeparatorMenuItem(),
                item(new Action("Save a screenshot…", "Shortcut+S", window.capture::screenshot)),
                record,
                new SeparatorMenuItem(),
                item(new Action("Quit", "Shortcut+Q", window.view.stage::close)));
    }

    private Menu run() {
        Transport transport = window.transport;
        Link link = window.link;
        Menu engines = new Menu("Engine");
        engines.getItems()
                .setAll(Controls.choices(
                        List.of(EngineKind.values()),
                        EngineKind::toString,
                        link.momentProperty().map(moment -> moment.now().engine),
                        transport::restartOn));
        return menu(
                "Run",
                item(transport.runOrPause),
                item(transport.restart),
                new SeparatorMenuItem(),
                item(transport.slower),
                item(transport.faster),
                item(new Action("True speed", "Shortcut+0", () -> transport.speed.set(1.0))),
                new SeparatorMenuItem(),
                ticked("Sound", window.sounding),
                engines);
    }

    private Menu debug() {
        Transport transport = window.transport;
        return menu(
                "Debug",
                item(transport.step),
                item(transport.stepOver),
                item(transport.stepOut),
                item(transport.nextFrame),
                item(new Action(
                        "Run to the selected line",
                        "F4",
                        () -> window.withSelectedCode(address -> window.link.move(motion -> motion.until(address))))),
                new SeparatorMenuItem(),
                item(transport.stepBack),
                item(transport.previousFrame),
                item(transport.reverse),
                new SeparatorMenuItem(),
                item(new Action(
                        "Toggle breakpoint",
                        "F9",
                        () -> window.withSelectedCode(address ->
                                window.link.session.tell(debugger -> debugger.breakpoints.toggle(address))))),
                item(new Action(
                        "Type a command", "Shortcut+L", () -> window.debugger().focusConsole())));
    }

    private Menu view() {
        View view = window.view;
        actions.addAll(List.of(view.toggleDebugger, view.toggleFullScreen));
        Menu menu = menu(
                "View",
                view.toggleDebugger.item(view.debugging),
                ticked("Ring inspector", view.showsRing),
                view.toggleFullScreen.item(view.stage.fullScreenProperty()),
                item(new Action("Keys to the program", "F6", window.screen::requestFocus)),
                new SeparatorMenuItem());
        menu.getItems()
                .addAll(Controls.choices(
                        List.of(false, true),
                        stretched -> stretched ? "4:3, as on a monitor" : "Square pixels",
                        view.fourByThree,
                        view.fourByThree::set));
        menu.getItems().add(new SeparatorMenuItem());
        menu.getItems()
                .addAll(Controls.choices(
                        List.of(View.Theme.values()),
                        theme -> theme == View.Theme.DARK ? "Dark" : "Light",
                        view.theme,
                        view.theme::set));
        return menu;
    }

    private static Menu menu(String name, MenuItem... items) {
        return new Menu(name, null, items);
    }

    private MenuItem item(Action action) {
        actions.add(action);
        return action.item();
    }

    private static MenuItem ticked(String name, BooleanProperty setting) {
        CheckMenuItem item = new CheckMenuItem(name);
        item.selectedProperty().bindBidirectional(setting);
        return item;
    }
}
