package mode13.app.window.maze;

import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Scene;
import mode13.debugger.target.Target;

/** What an editor needs of the main window. */
public interface Workshop {
    /** Gives a scene the main window's looks. */
    void style(Scene scene);

    /** A value of the caller's own, so that its listeners go when the caller does. */
    ObservableBooleanValue isLight();

    void flipTheme();

    Optional<Path> chooseToOpen();

    /** Takes a name or a path, and an ending to suggest. */
    Optional<Path> chooseToSave(String name, String ending);

    /** Brings the main window to the front, and plays the program in it. */
    void run(Target program);
}
