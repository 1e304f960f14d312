package mode13.app.window;

import static org.assertj.core.api.Assertions.fail;

import java.net.URI;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import mode13.app.window.model.Link;
import mode13.app.window.model.Pointing;
import mode13.app.window.model.Settings;
import mode13.app.window.widgets.Rows;
import mode13.debugger.Debugger;
import mode13.debugger.Hardware;
import mode13.debugger.Snapshot;
import mode13.debugger.expr.Expression;
import mode13.debugger.target.Target;
import mode13.debugger.target.Targets;
import mode13.dos.Host;
import mode13.dos.Program;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Opens a real window on a screen that exists only in memory, and works it as a user would. */
abstract class WindowTestBase {
    private static final long PATIENCE_MILLIS = 20_000;
    /** No test may reach any server but its own. Nothing listens here. */
    private static final URI NOWHERE = URI.create("http://127.0.0.1:0/");

    @TempDir
    Path folder;

    FxRobot robot;
    MainWindow window;
    Link link;
    Settings settings;
    URI original = NOWHERE;
    /** What the next file dialog answers. */
    Optional<Path> chosenFile = Optional.empty();

    private final Recording recording = new Recording();

    @BeforeAll
    static void startToolkit() throws TimeoutException {
        Map.of(
                        "testfx.robot",
                        "glass",
                        "testfx.headless",
                        "true",
                        "testfx.robot.move_max_count",
                        "2",
                        "glass.platform",
                        "Monocle",
                        "monocle.platform",
                        "Headless",
                        "headless.geometry",
                        "1400x900-32",
                        "prism.order",
                        "sw")
                .forEach(System::setProperty);
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
    }

    void play(Target target) {
        open(target, false);
    }

    void debug(Target target) {
        open(target, true);
    }

    /** Opens our snake in the debugger, at the top of its main loop after 99 steps. */
    void debugSnake() {
        debug(snake());
        commands("break step", "continue 100", "delete");
    }

    static Target snake() {
        return Targets.demo("snake", "");
    }

    static Target program(String hex) {
        return Target.of(new Program("test.com", HexFormat.of().parseHex(hex.replace(" ", "")), "", null));
    }

    private void open(Target target, boolean paused) {
        robot = new FxRobot();
        settings = new Settings(folder.resolve("window.properties"));
        link = new Link(target, Hardware.USUAL, new Quiet(), recording);
        onFx(() -> {
            Stage stage = new Stage();
            window = new MainWindow(stage, link, recording, settings, new Answers(), original);
            window.closeWithProgram(false);
            window.show(paused);
            stage.requestFocus();
            robot.targetWindow(stage);
        });
        settle();
    }

    @AfterEach
    void close() {
        if (link != null) {
            link.close();
            recording.close();
            onFx(() -> List.copyOf(javafx.stage.Window.getWindows()).forEach(javafx.stage.Window::hide));
        }
    }

    void commands(String... lines) {
        Stream.of(lines).forEach(link.session::command);
        settle();
    }

    /** Waits until the machine has done all that it was asked, and the window shows it. */
    void settle() {
        for (int round = 0; round < 2; round++) {
            link.session.ask(Debugger::target).join();
            onFx(() -> {
                window.screen.getScene().getRoot().applyCss();
                window.screen.getScene().getRoot().layout();
            });
        }
        WaitForAsyncUtils.waitForFxEvents(1);
    }

    void await(String what, BooleanSupplier condition) {
        long deadline = System.currentTimeMillis() + PATIENCE_MILLIS;
        while (!read(condition::getAsBoolean)) {
            if (System.currentTimeMillis() > deadline) {
                fail("gave up waiting until " + what);
            }
            WaitForAsyncUtils.sleep(10, TimeUnit.MILLISECONDS);
        }
    }

    static void onFx(Runnable work) {
        CompletableFuture.runAsync(work, Platform::runLater).join();
    }

    static <T> T read(Supplier<T> question) {
        return Platform.isFxApplicationThread()
                ? question.get()
                : CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }

    Snapshot now() {
        return read(link::now);
    }

    long value(String expression) {
        return Expression.parse(expression).valueIn(now());
    }

    <N extends Node> N node(String selector) {
        return read(() ->
                robot.from(window.screen.getScene().getRoot()).lookup(selector).<N>query());
    }

    String text(String selector) {
        return read(() -> this.<Labeled>node(selector).getText());
    }

    List<String> lines(String selector) {
        Rows rows = node(selector);
        return read(() -> rows.getItems().stream()
                .map(index -> rows.row(index).toString())
                .toList());
    }

    /** The pieces of text on view in a list that have an ink. */
    List<String> inked(String selector, String ink) {
        return read(() -> node(selector).lookupAll(".ink-" + ink).stream()
                .filter(text -> text.getParent().getParent().isVisible())
                .map(text -> ((Text) text).getText())
                .toList());
    }

    void press(KeyCode... combination) {
        robot.push(combination);
        settle();
    }

    void click(String query) {
        robot.clickOn(query, org.testfx.robot.Motion.DIRECT);
        settle();
    }

    void click(Point2D point) {
        robot.clickOn(point);
        settle();
    }

    void hover(Point2D point) {
        robot.moveTo(point);
        settle();
    }

    void enter(String selector, String text) {
        TextField field = node(selector);
        onFx(field::requestFocus);
        onFx(() -> field.setText(text));
        press(KeyCode.ENTER);
    }

    /** Chooses the item with that name from any menu. */
    void choose(String name) {
        onFx(() -> this.<MenuBar>node(".menu-bar").getMenus().stream()
                .flatMap(WindowTestBase::withSubmenus)
                .filter(item -> name.equals(item.getText()))
                .findFirst()
                .orElseThrow()
                .fire());
        settle();
    }

    private static Stream<MenuItem> withSubmenus(MenuItem item) {
        return item instanceof Menu menu
                ? menu.getItems().stream().flatMap(WindowTestBase::withSubmenus)
                : Stream.of(item);
    }

    /** The robot rounds down to a whole point of the screen, so this adds a half. */
    Point2D pixel(int x, int y) {
        return read(() -> window.screen
                .pixels
                .localToScreen(window.screen.pixels.centreOf(new Pointing.Spot(x, y)))
                .add(0.5, 0.5));
    }

    /** A point on the row that is on view with a text in it, so many pixels from its left. */
    Point2D row(String selector, String text, double x) {
        return read(() -> node(selector).lookupAll(".list-cell").stream()
                .filter(cell -> cell.isVisible()
                        && String.valueOf(cell.getAccessibleText()).contains(text))
                .map(cell -> cell.localToScreen(x, 8))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no row on view has '" + text + "'")));
    }

    private final class Answers implements Choosers {
        @Override
        public Optional<Path> toOpen() {
            return chosenFile;
        }

        @Override
        public Optional<Path> toSave(String program, String ending) {
            return chosenFile;
        }
    }

    private static final class Quiet implements Host {
        @Override
        public void print(String text) {}

        @Override
        public void notice(String line) {}
    }
}
