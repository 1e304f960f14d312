package mode13.app.window.maze;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.value.ObservableBooleanValue;
import javafx.geometry.Pos;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import mode13.app.maze.MazeFiles;
import mode13.app.maze.MouseDemo;
import mode13.app.window.widgets.Banner;
import mode13.app.window.widgets.Controls;
import mode13.debugger.io.UserError;
import mode13.debugger.target.Targets;
import mode13.maze.Maze;
import mode13.maze.Problem;
import mode13.maze.format.Format;
import mode13.maze.format.MazeFile;
import mode13.maze.picture.Figure;

/** A window in which one maze is edited. */
public final class MazeEditor {
    private static final int USUAL_CELLS = 16;
    private static final double SIDE = 780;

    final Stage stage = new Stage();
    final Document document;
    final MazeView view;
    final Saving saving;
    final Workshop workshop;
    final ObservableBooleanValue light;

    private final Questions questions = new Questions(stage);
    private final Banner error = new Banner("maze-error", "error").closable();
    private final Banner note = new Banner("maze-note", "info").closable();
    private final Label moves = Controls.keepsSize(Controls.label("maze-moves"));
    private final Label kind = Controls.keepsSize(Controls.label("maze-kind", "muted"));
    private final EditorMenus menus;

    private MazeEditor(Workshop workshop, MazeFile file, Optional<Path> path) {
        this.workshop = workshop;
        document = new Document(file, path, this::refresh);
        light = workshop.isLight();
        view = new MazeView(document, light);
        saving = new Saving(document, workshop, questions, note::show);
        menus = new EditorMenus(this);
    }

    /** Throws {@link UserError} if the file is no maze. */
    public static void open(Workshop workshop, Path file) {
        new MazeEditor(workshop, MazeFiles.read(file), Optional.of(file)).show();
    }

    public static void openNew(Workshop workshop) {
        openNew(workshop, Maze.empty(USUAL_CELLS, USUAL_CELLS));
    }

    private static void openNew(Workshop workshop, Maze maze) {
        new MazeEditor(workshop, MazeFile.of(maze, Format.TEXT), Optional.empty()).show();
    }

    private void show() {
        VBox banners = new VBox(error, note);
        banners.setMaxHeight(VBox.USE_PREF_SIZE);
        StackPane.setAlignment(banners, Pos.TOP_CENTER);
        BorderPane root = new BorderPane(new StackPane(view, banners), menus, null, statusBar(), null);
        Scene scene = new Scene(
                root,
                SIDE,
                Math.min(SIDE, 0.9 * Screen.getPrimary().getVisualBounds().getHeight()));
        workshop.style(scene);
        scene.getStylesheets()
                .add(Objects.requireNonNull(MazeEditor.class.getResource("maze.css"))
                        .toExternalForm());
        scene.addEventFilter(KeyEvent.KEY_PRESSED, menus::press);
        view.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> hideMessages());
        Controls.acceptFiles(scene, file -> attempt(() -> open(file)));
        stage.setOnCloseRequest(event -> {
            event.consume();
            attempt(this::close);
        });
        stage.setScene(scene);
        refresh();
        List<Problem> broken = document.file().brokenRules();
        if (!broken.isEmpty()) {
            note.show("In this file, " + broken.get(0)
                    + (broken.size() > 1 ? ". 'mode13 maze check' lists " + (broken.size() - 1) + " more." : "."));
        }
        stage.show();
    }

    private HBox statusBar() {
        Label hint = Controls.growing(Controls.label("maze-hint", "muted"));
        hint.textProperty().bind(view.tool.map(Tool::hint));
        Label place = Controls.keepsSize(Controls.label("maze-place", "muted"));
        place.textProperty().bind(view.place);
        HBox bar = Controls.bar(moves, hint, place, kind);
        bar.setId("maze-status");
        return bar;
    }

    private void refresh() {
        stage.setTitle((document.isModified() ? "*" : "") + document.name() + " – mode13 maze");
        moves.setText(document.route().summary());
        kind.setText(document.maze().size() + ", " + document.format().description());
        menus.refresh();
        view.refresh();
    }

    /** Does what the user asked for, and shows the message if it cannot be done. */
    void attempt(Runnable work) {
        hideMessages();
        try {
            work.run();
        } catch (UserError e) {
            error.show(e.getMessage());
        }
    }

    private void hideMessages() {
        error.hide();
        note.hide();
    }

    void startNew() {
        questions.newMaze(document.maze()).ifPresent(maze -> {
            openNew(workshop, maze);
            giveWay();
        });
    }

    void chooseAndOpen() {
        workshop.chooseToOpen().ifPresent(this::open);
    }

    private void open(Path file) {
        if (MazeFiles.isMaze(file)) {
            open(workshop, file);
            giveWay();
        } else {
            workshop.run(Targets.open(file, ""));
        }
    }

    /** An editor that was never used makes room for the next. */
    private void giveWay() {
        if (document.path().isEmpty() && !document.canUndo() && !document.canRedo()) {
            stage.close();
        }
    }

    void editTitle() {
        questions.title(document.maze().title()).ifPresent(title -> {
            document.change(document.maze().with(title));
            document.endStep();
        });
    }

    void export(String ending) {
        workshop.chooseToSave(document.whereabouts(), ending)
                .ifPresent(file -> MazeFiles.writePicture(figure(), file, files()));
    }

    void print() {
        Printing.print(figure(), stage);
    }

    /** The maze as it is on view, saved or not. */
    void run() {
        workshop.run(MouseDemo.in(document.maze(), files()));
    }

    void close() {
        if (saving.settle()) {
            stage.close();
        }
    }

    private List<Path> files() {
        return document.path().stream().toList();
    }

    private Figure figure() {
        return MazeFiles.figure(document.maze(), view.route(), document.name());
    }
}
