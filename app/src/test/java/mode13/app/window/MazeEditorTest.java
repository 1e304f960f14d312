package mode13.app.window;

import static javafx.scene.input.KeyCode.CONTROL;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import mode13.app.maze.MazeFiles;
import mode13.emulator.Ending;
import mode13.maze.Cell;
import mode13.maze.Ends;
import mode13.maze.Maze;
import mode13.maze.Route;
import mode13.maze.Spot;
import mode13.maze.Tile;
import mode13.maze.format.Drawing;
import mode13.maze.format.Format;
import mode13.maze.picture.Figure;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MazeEditorTest extends WindowTestBase {
    private static final Maze EMPTY = Maze.empty(7, 7);
    private static final String DRAWING = Drawing.of(EMPTY, Route.NONE);

    private Path file;
    private Stage editor;

    @BeforeEach
    void openFromTheMainWindow() throws IOException {
        file = Files.writeString(folder.resolve("small.txt"), DRAWING);
        play(program("F4 EB FD"));
        chosenFile = Optional.of(file);
        choose("Open…");
        editor = stage("small.txt");
        onFx(editor::requestFocus);
        robot.targetWindow(editor);
    }

    @Test
    void aMazeIsEditedSavedAndRun() {
        assertThat(label("#maze-moves")).isEqualTo("moves: 6");
        drag(0, 2, 12, 2.3);
        assertThat(label("#maze-moves")).isEqualTo("moves: 12");
        click(at(13, 2));
        assertThat(label("#maze-moves")).isEqualTo("moves: none");
        press(CONTROL, KeyCode.Z);
        press(CONTROL, KeyCode.Z);
        assertThat(label("#maze-moves")).isEqualTo("moves: 6");
        press(CONTROL, KeyCode.Y);
        click("#tool-S");
        click(at(9, 1));
        press(KeyCode.G);
        drag(7, 3, 9, 3);
        assertThat(label("#maze-moves")).isEqualTo("moves: 5");
        assertThat(read(editor::getTitle)).startsWith("*small.txt");

        press(CONTROL, KeyCode.S);
        Maze expected = EMPTY.with(new Ends(new Cell(4, 0), List.of(new Cell(3, 1), new Cell(4, 1))));
        for (int x = 1; x < 12; x += 2) {
            expected = expected.with(new Spot(x, 2), Tile.WALL);
        }
        assertThat(MazeFiles.read(file).maze()).isEqualTo(expected);
        assertThat(read(editor::getTitle)).startsWith("small.txt");

        click("#maze-run");
        await("the snake has arrived", () -> now().ending.isPresent());
        assertThat(now().ending).contains(new Ending.Exited(0));
        assertThat(read(() -> link.transcript.lines.toString())).contains("moves: 5");
        assertThat(read(window.view.stage::isShowing)).isTrue();
    }

    @Test
    void aDragBesideALineDrawsThatLineAndOneAcrossWallsCutsThem() {
        drag(0.8, 4.7, 6, 4.7);
        drag(3, 5.2, 3, 2.8);
        press(CONTROL, KeyCode.S);
        assertThat(MazeFiles.read(file).maze())
                .isEqualTo(EMPTY.with(new Spot(1, 4), Tile.WALL).with(new Spot(5, 4), Tile.WALL));
    }

    @Test
    void aFormatThatLacksDoorsAsksFirst() {
        press(KeyCode.D);
        click(at(2, 1));
        press(KeyCode.I);
        click(at(1, 2));
        click(at(5, 6));
        robot.clickOn(at(5, 6), MouseButton.SECONDARY);
        press(CONTROL, KeyCode.S);
        answer("This format", "Cancel");
        assertThat(file).hasContent(DRAWING);

        chosenFile = Optional.of(folder.resolve("all.txt"));
        press(CONTROL, KeyCode.S);
        answer("This format", "Save as extended text…");
        assertThat(MazeFiles.read(chosenFile.get()).format()).isEqualTo(Format.EXTENDED);
        assertThat(MazeFiles.read(chosenFile.get()).maze())
                .isEqualTo(EMPTY.with(new Spot(2, 1), Tile.DOOR).with(new Spot(1, 2), Tile.INVISIBLE));
        assertThat(file).hasContent(DRAWING);
    }

    @Test
    void closingAsksAndAFailedSaveKeepsTheChanges() throws IOException {
        click(at(2, 1));
        requestClose();
        answer("Unsaved", "Cancel");
        assertThat(read(editor::isShowing)).isTrue();

        Files.delete(file);
        Files.createDirectory(file);
        requestClose();
        answer("Unsaved", "Save");
        assertThat(label("#maze-error")).contains("cannot write");
        assertThat(read(editor::getTitle)).startsWith("*");
        assertThat(read(editor::isShowing)).isTrue();

        requestClose();
        answer("Unsaved", "Don't save");
        assertThat(read(editor::isShowing)).isFalse();
    }

    @Test
    void aDamagedMazeIsNamedAndNothingElseChanges() throws IOException {
        chosenFile = Optional.of(Files.writeString(folder.resolve("bad.txt"), DRAWING.replace('G', '?')));
        press(CONTROL, KeyCode.O);
        assertThat(label("#maze-error")).contains("bad.txt: line 8, column 15: expected");
        choose("Open…");
        assertThat(text("#error")).contains("bad.txt: line 8");
        assertThat(now().target.name()).isEqualTo("test.com");
    }

    private void requestClose() {
        Platform.runLater(() -> editor.fireEvent(new WindowEvent(editor, WindowEvent.WINDOW_CLOSE_REQUEST)));
    }

    private void answer(String title, String button) {
        Stage dialog = stage(title);
        robot.clickOn(read(
                () -> robot.from(dialog.getScene().getRoot()).lookup(button).queryButton()));
        await("the dialog has closed", () -> !dialog.isShowing());
        onFx(editor::requestFocus);
        settle();
    }

    private Stage stage(String title) {
        await("there is a window '" + title + "'", () -> find(title).isPresent());
        settle();
        return read(() -> find(title).orElseThrow());
    }

    private static Optional<Stage> find(String title) {
        return Stage.getWindows().stream()
                .filter(Stage.class::isInstance)
                .map(Stage.class::cast)
                .filter(stage -> stage.getTitle().startsWith(title))
                .findFirst();
    }

    private String label(String selector) {
        return read(() -> ((Label) editor.getScene().lookup(selector)).getText());
    }

    private void drag(double fromX, double fromY, double toX, double toY) {
        robot.drag(at(fromX, fromY), MouseButton.PRIMARY).dropTo(at(toX, toY));
        settle();
    }

    /** Takes the coordinates of a spot. The maze is fitted into the middle of its view. */
    private Point2D at(double x, double y) {
        Figure figure = new Figure(EMPTY, Route.NONE, "");
        return read(() -> {
            Region view = (Region) editor.getScene().lookup("#maze");
            double half = Math.min(view.getWidth(), view.getHeight()) / figure.width() / 2;
            return view.localToScreen(view.getWidth() / 2 + half * (x - 7), view.getHeight() / 2 - half * (y - 7));
        });
    }
}
