package mode13.app.window.widgets;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.Duration;

/** The toolkit's controls, set up as this window uses them. */
public final class Controls {
    private Controls() {}

    public static <N extends Node> N styled(N node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    public static Label label(String id, String... styleClasses) {
        Label label = styled(new Label(), styleClasses);
        label.setId(id);
        label.setMinWidth(0);
        return label;
    }

    /** A label whose text the context menu copies. */
    public static Label copyable(String id, String... styleClasses) {
        Label label = label(id, styleClasses);
        label.setContextMenu(new ContextMenu(item("Copy", () -> copy(label.getText()))));
        return label;
    }

    /** Quiet text that says what to do. */
    public static Label hint(String text) {
        Label label = styled(new Label(text), "hint");
        label.setWrapText(true);
        return label;
    }

    /** A field that grows in a bar, and calls back on Enter. */
    public static TextField field(String id, String prompt, Consumer<String> entered) {
        TextField field = styled(new TextField(), "mono");
        field.setId(id);
        field.setPromptText(prompt);
        field.setOnAction(event -> entered.accept(field.getText()));
        HBox.setHgrow(field, Priority.ALWAYS);
        return field;
    }

    public static Button button(String text, Runnable effect) {
        Button button = keepsSize(new Button(text));
        button.setOnAction(event -> effect.run());
        return button;
    }

    /** It never takes the focus, so that the program keeps its keys. */
    public static Button iconButton(Icon icon, String tip, Runnable effect) {
        Button button = styled(button("", effect), "tool");
        button.setGraphic(icon.node());
        button.setAccessibleText(tip);
        button.setFocusTraversable(false);
        return withTip(button, tip);
    }

    public static ToggleButton toggle(String id, String text, String tip) {
        ToggleButton toggle = keepsSize(new ToggleButton(text));
        toggle.setId(id);
        toggle.setFocusTraversable(false);
        return withTip(toggle, tip);
    }

    /** The tooltip is made when the mouse first comes, as each is a window of its own. */
    public static <C extends Control> C withTip(C control, String tip) {
        control.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
            if (control.getTooltip() == null) {
                Tooltip tooltip = new Tooltip(tip);
                tooltip.setShowDelay(Duration.millis(400));
                control.setTooltip(tooltip);
            }
        });
        return control;
    }

    public static <R extends Region> R keepsSize(R region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    public static <R extends Region> R growing(R region) {
        region.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(region, Priority.ALWAYS);
        return region;
    }

    public static HBox bar(Node... children) {
        return styled(new HBox(children), "bar");
    }

    public static MenuItem item(String text, Runnable effect) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> effect.run());
        return item;
    }

    /** One item for each value. The tick follows what is so, and not what was asked for. */
    public static <T> List<MenuItem> choices(
            List<T> values, Function<T, String> names, ObservableValue<T> current, Consumer<T> choose) {
        List<MenuItem> items = new ArrayList<>();
        for (T value : values) {
            CheckMenuItem item = new CheckMenuItem(names.apply(value));
            Runnable tick = () -> item.setSelected(value.equals(current.getValue()));
            tick.run();
            current.addListener((unused, old, now) -> tick.run());
            item.setOnAction(event -> {
                choose.accept(value);
                tick.run();
            });
            items.add(item);
        }
        return items;
    }

    /** Calls back with a file that is dropped on the scene. */
    public static void acceptFiles(Scene scene, Consumer<Path> open) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            event.getDragboard().getFiles().stream()
                    .findFirst()
                    .map(File::toPath)
                    .ifPresent(open);
            event.setDropCompleted(true);
        });
    }

    /** A node that is hidden takes no room either. */
    public static void setShown(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    static void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }
}
