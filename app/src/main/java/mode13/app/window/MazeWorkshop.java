package mode13.app.window;

import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Scene;
import mode13.app.window.maze.Workshop;
import mode13.debugger.target.Target;

/** The main window as the maze editors see it. It may be closed while they are open, and a run brings it back. */
final class MazeWorkshop implements Workshop {
    private final MainWindow window;

    MazeWorkshop(MainWindow window) {
        this.window = window;
    }

    @Override
    public void style(Scene scene) {
        window.view.style(scene);
    }

    @Override
    public ObservableBooleanValue isLight() {
        return window.view.theme.isEqualTo(View.Theme.LIGHT);
    }

    @Override
    public void flipTheme() {
        window.view.theme.set(isLight().getValue() ? View.Theme.DARK : View.Theme.LIGHT);
    }

    @Override
    public Optional<Path> chooseToOpen() {
        return window.choosers.toOpen();
    }

    @Override
    public Optional<Path> chooseToSave(String name, String ending) {
        return window.choosers.toSave(name, ending);
    }

    @Override
    public void run(Target program) {
        window.offer.banner.hide();
        window.view.stage.show();
        window.view.stage.setIconified(false);
        window.view.stage.toFront();
        window.opener.open(() -> program);
    }
}
