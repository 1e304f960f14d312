package mode13.app.window.maze;

import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import mode13.app.window.widgets.Controls;
import mode13.maze.Maze;
import mode13.maze.Title;

/** The editor's dialogs. Each waits for its answer. */
record Questions(Stage owner) {
    static final ButtonType SAVE = new ButtonType("Save", ButtonData.YES);
    static final ButtonType DISCARD = new ButtonType("Don't save", ButtonData.NO);
    static final ButtonType KEEP_ALL = new ButtonType("Save as extended text…", ButtonData.YES);
    static final ButtonType SAVE_ANYWAY = new ButtonType("Save anyway", ButtonData.NO);

    private static final double TEXT_WIDTH = 420;

    ButtonType saveChanges(String name) {
        return ask(dialog("Unsaved changes", words("Save the changes to " + name + "?"), SAVE, DISCARD));
    }

    ButtonType acceptLosses(String message) {
        Label words = words(message + ".\n\nExtended o---o text keeps the whole maze, but is only read by mode13.");
        return ask(dialog("This format cannot hold the maze", words, KEEP_ALL, SAVE_ANYWAY));
    }

    Optional<Maze> newMaze(Maze like) {
        TextField width = field("maze-width", Integer.toString(like.width()), "\\d{0,3}");
        TextField height = field("maze-height", Integer.toString(like.height()), "\\d{0,3}");
        GridPane form = form("Width", width, "Height", height);
        form.add(Controls.hint("1 to 256 cells. A .MAZ file has 16x16 or 32x32."), 0, 2, 2, 1);
        Dialog<ButtonType> dialog = dialog("New maze", form, ButtonType.OK);
        dialog.getDialogPane()
                .lookupButton(ButtonType.OK)
                .disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> cells(width) == 0 || cells(height) == 0, width.textProperty(), height.textProperty()));
        return ask(dialog).equals(ButtonType.OK)
                ? Optional.of(Maze.empty(cells(width), cells(height)))
                : Optional.empty();
    }

    /** 0 if the field holds no possible size. */
    private static int cells(TextField field) {
        int cells = Integer.parseInt("0" + field.getText());
        return cells > Maze.MAX_CELLS ? 0 : cells;
    }

    Optional<Title> title(Title old) {
        TextField name = field("maze-name", old.name(), ".{0,30}");
        TextField author = field("maze-author", old.author(), ".{0,30}");
        CheckBox registered = new CheckBox("Only for the registered MidiMaze II");
        registered.setSelected(old.registered());
        GridPane form = form("Name", name, "Author", author);
        form.add(registered, 1, 2);
        form.add(Controls.hint("Only a .DMZ file keeps these."), 1, 3);
        return ask(dialog("Name and author", form, ButtonType.OK)).equals(ButtonType.OK)
                ? Optional.of(new Title(name.getText(), author.getText(), registered.isSelected()))
                : Optional.empty();
    }

    /** Deleting is always allowed, as a file may have had a longer text than the pattern takes. */
    private static TextField field(String id, String text, String pattern) {
        TextField field = new TextField(text);
        field.setId(id);
        field.setTextFormatter(new TextFormatter<>(
                change -> !change.isAdded() || change.getControlNewText().matches(pattern) ? change : null));
        return field;
    }

    private static GridPane form(String firstName, TextField first, String secondName, TextField second) {
        GridPane form = Controls.styled(new GridPane(), "maze-form");
        form.addRow(0, new Label(firstName), first);
        form.addRow(1, new Label(secondName), second);
        Platform.runLater(first::requestFocus);
        return form;
    }

    private static Label words(String text) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setPrefWidth(TEXT_WIDTH);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    private Dialog<ButtonType> dialog(String title, Node content, ButtonType... answers) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle(title);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().addAll(answers);
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CANCEL);
        // A field with a formatter would keep Esc to itself.
        dialog.getDialogPane().addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                dialog.close();
            }
        });
        return dialog;
    }

    private static ButtonType ask(Dialog<ButtonType> dialog) {
        return dialog.showAndWait().orElse(ButtonType.CANCEL);
    }
}
