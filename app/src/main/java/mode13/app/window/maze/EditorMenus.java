package mode13.app.window.maze;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import mode13.app.window.widgets.Action;
import mode13.app.window.widgets.Controls;
import mode13.app.window.widgets.Icon;
import mode13.maze.format.Format;

/** The editor's menu bar, and the tools beside it. */
final class EditorMenus extends HBox {
    private static final double ZOOM_STEP = 1.5;

    private final MazeEditor editor;
    private final List<Action> actions = new ArrayList<>();
    private final Button undoButton;
    private final Button redoButton;

    EditorMenus(MazeEditor editor) {
        this.editor = editor;
        setId("menus");
        Action undo = action("Undo", "Shortcut+Z", editor.document::undo);
        Action redo = action("Redo", "Shortcut+Y", editor.document::redo);
        action("Redo", "Shortcut+Shift+Z", editor.document::redo);
        Action run = action("Run the snake", "F5", editor::run);
        undoButton = undo.button(Icon.STEP_BACK);
        redoButton = redo.button(Icon.STEP_OVER);
        Button runButton = Controls.styled(Controls.button(run.name(), run.effect()), "accent");
        runButton.setId("maze-run");
        runButton.setFocusTraversable(false);
        Menu edit = new Menu("Edit");
        edit.getItems()
                .addAll(undo.item(), redo.item(), new SeparatorMenuItem(), item("Name and author…", editor::editTitle));
        HBox tools = Controls.growing(Controls.bar());
        for (Tool tool : Tool.values()) {
            tools.getChildren().add(button(tool));
        }
        tools.getChildren().addAll(undoButton, redoButton, Controls.growing(new Region()));
        getChildren()
                .addAll(
                        Controls.keepsSize(new MenuBar(file(run), edit, view())),
                        tools,
                        Controls.withTip(runButton, "Let a DOS program solve this maze in the emulator (F5)"));
    }

    void press(KeyEvent event) {
        Action.press(actions, event);
    }

    void refresh() {
        undoButton.setDisable(!editor.document.canUndo());
        redoButton.setDisable(!editor.document.canRedo());
    }

    private Menu file(Action run) {
        Menu saveAs = new Menu("Save as");
        for (Format format : Format.values()) {
            if (format.isWritable()) {
                saveAs.getItems().add(item(format.description() + "…", () -> editor.saving.saveAs(format)));
            }
        }
        return new Menu(
                "File",
                null,
                action("New…", "Shortcut+N", editor::startNew).item(),
                action("Open…", "Shortcut+O", editor::chooseAndOpen).item(),
                new SeparatorMenuItem(),
                action("Save", "Shortcut+S", editor.saving::save).item(),
                saveAs,
                new Menu(
                        "Export",
                        null,
                        item("SVG…", () -> editor.export("svg")),
                        item("PNG…", () -> editor.export("png"))),
                action("Print…", "Shortcut+P", editor::print).item(),
                new SeparatorMenuItem(),
                run.item(),
                action("Close", "Shortcut+W", editor::close).item());
    }

    private Menu view() {
        MazeView view = editor.view;
        return new Menu(
                "View",
                null,
                action("Route", "R", () -> view.showsRoute.set(!view.showsRoute.get()))
                        .item(view.showsRoute),
                action("Light theme", "Shortcut+T", editor.workshop::flipTheme).item(editor.light),
                new SeparatorMenuItem(),
                action("Zoom in", "Shortcut+Equals", () -> view.zoomBy(ZOOM_STEP))
                        .item(),
                action("Zoom out", "Shortcut+Minus", () -> view.zoomBy(1 / ZOOM_STEP))
                        .item(),
                action("Whole maze", "Shortcut+0", view::fit).item());
    }

    /** One tool is always chosen: a click on that one leaves it so. */
    private ToggleButton button(Tool tool) {
        Action choose = action(tool.label, tool.key, () -> editor.view.tool.set(tool));
        ToggleButton button = Controls.toggle("tool-" + tool.key, tool.label, choose.tip());
        Runnable mark = () -> button.setSelected(editor.view.tool.get() == tool);
        mark.run();
        editor.view.tool.addListener((unused, old, chosen) -> mark.run());
        button.setOnAction(event -> {
            choose.effect().run();
            mark.run();
        });
        return button;
    }

    private Action action(String name, String key, Runnable effect) {
        Action action = new Action(name, key, () -> editor.attempt(effect));
        actions.add(action);
        return action;
    }

    private MenuItem item(String name, Runnable effect) {
        return Controls.item(name, () -> editor.attempt(effect));
    }
}
