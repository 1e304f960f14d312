package mode13.app.window;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.Objects;
import javafx.application.Application;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.stage.Screen;
import javafx.stage.Stage;
import mode13.app.window.model.Settings;
import mode13.app.window.widgets.Action;

/** How the window looks. All of it is remembered, but for full screen and whether the debugger is on view. */
final class View {
    private static final double SMALLEST_WIDTH = 640;
    private static final double SMALLEST_HEIGHT = 440;
    /** What a title bar and a frame may take of the screen. */
    private static final double DECORATION = 32;

    /** The colours. */
    enum Theme {
        DARK,
        LIGHT
    }

    final BooleanProperty debugging = new SimpleBooleanProperty();
    final BooleanProperty fourByThree;
    final BooleanProperty showsRing;
    final ObjectProperty<Theme> theme;
    final Action toggleDebugger = new Action("Debugger", "F12", () -> debugging.set(!debugging.get()));
    final Action toggleFullScreen = new Action("Full screen", "Alt+Enter", this::toggleFullScreen);
    final Stage stage;

    private final Settings settings;

    View(Stage stage, Settings settings) {
        this.stage = stage;
        this.settings = settings;
        fourByThree = settings.flag("four-by-three", false);
        showsRing = settings.flag("ring", true);
        theme = settings.choice("theme", Theme.DARK);
        // Esc is the program's.
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setFullScreenExitHint(toggleFullScreen.key().getDisplayText() + " leaves full screen");
    }

    /** Puts the window's content on the stage, in the size that the player or the debugger last had. */
    Scene dress(Parent root) {
        Dimension2D size = rememberedSize();
        Scene scene = new Scene(root, size.getWidth(), size.getHeight());
        style(scene);
        stage.setScene(scene);
        stage.getIcons().add(new Image(resource("icon.png")));
        // The toolkit would centre it before it knows of the title bar, and so push its foot off a small screen.
        Rectangle2D room = room();
        stage.setX(room.getMinX() + (room.getWidth() - size.getWidth()) / 2);
        stage.setY(room.getMinY() + (room.getHeight() - DECORATION - size.getHeight()) / 3);
        stage.setMinWidth(SMALLEST_WIDTH);
        stage.setMinHeight(SMALLEST_HEIGHT);
        scene.widthProperty().addListener((unused, old, width) -> remember("width", width));
        scene.heightProperty().addListener((unused, old, height) -> remember("height", height));
        debugging.addListener((unused, old, on) -> resize(scene));
        return scene;
    }

    /** The scene follows the theme for as long as it is in use. */
    void style(Scene scene) {
        scene.getStylesheets().add(resource("window.css"));
        InvalidationListener follow = unused -> applyTheme(scene.getRoot());
        scene.getProperties().put(View.class, follow);
        theme.addListener(new WeakInvalidationListener(follow));
        applyTheme(scene.getRoot());
    }

    private static String resource(String name) {
        return Objects.requireNonNull(View.class.getResource(name)).toExternalForm();
    }

    private void applyTheme(Parent root) {
        boolean light = theme.get() == Theme.LIGHT;
        Application.setUserAgentStylesheet((light ? new PrimerLight() : new PrimerDark()).getUserAgentStylesheetBSS());
        root.pseudoClassStateChanged(PseudoClass.getPseudoClass("light"), light);
    }

    private void toggleFullScreen() {
        stage.setFullScreen(!stage.isFullScreen());
    }

    private boolean fillsScreen() {
        return stage.isFullScreen() || stage.isMaximized();
    }

    private String nameOf(String side) {
        return (debugging.get() ? "debugger-" : "player-") + side;
    }

    private void remember(String side, Number length) {
        if (!fillsScreen()) {
            settings.put(nameOf(side), length.intValue());
        }
    }

    private Rectangle2D room() {
        return Screen.getScreensForRectangle(stage.getX() + stage.getWidth() / 2, stage.getY() + DECORATION, 1, 1)
                .stream()
                .filter(screen -> stage.isShowing())
                .findFirst()
                .orElse(Screen.getPrimary())
                .getVisualBounds();
    }

    private Dimension2D rememberedSize() {
        double widest = room().getWidth() - 2;
        double highest = room().getHeight() - DECORATION;
        double width = settings.number(nameOf("width"), debugging.get() ? 1760 : 960, SMALLEST_WIDTH, widest);
        double height = settings.number(nameOf("height"), debugging.get() ? 940 : 720, SMALLEST_HEIGHT, highest);
        return new Dimension2D(Math.min(width, widest), Math.min(height, highest));
    }

    /** The window grows or shrinks around its middle, and stays on its screen. */
    private void resize(Scene scene) {
        if (fillsScreen() || !stage.isShowing()) {
            return;
        }
        Rectangle2D room = room();
        Dimension2D size = rememberedSize();
        double width = size.getWidth() + stage.getWidth() - scene.getWidth();
        double height = size.getHeight() + stage.getHeight() - scene.getHeight();
        stage.setX(within(stage.getX() + (stage.getWidth() - width) / 2, room.getMinX(), room.getMaxX() - width));
        stage.setY(within(stage.getY() + (stage.getHeight() - height) / 2, room.getMinY(), room.getMaxY() - height));
        stage.setWidth(width);
        stage.setHeight(height);
    }

    private static double within(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
