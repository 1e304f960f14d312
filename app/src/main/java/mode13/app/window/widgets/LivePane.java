package mode13.app.window.widgets;

import javafx.scene.layout.BorderPane;
import mode13.app.window.model.Moment;

/** A pane of the debugger. It is built when it is first seen, and is only kept up to date while it is on view. */
public abstract class LivePane extends BorderPane {
    public abstract void show(Moment moment);
}
