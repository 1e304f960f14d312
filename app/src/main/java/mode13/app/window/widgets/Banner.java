package mode13.app.window.widgets;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** A message in a strip, which takes no room while there is none. */
public final class Banner extends HBox {
    private final Label text;

    /** Takes its id, its kind (info or error) and any buttons. */
    public Banner(String id, String kind, Node... buttons) {
        text = Controls.growing(Controls.copyable(id));
        text.setWrapText(true);
        setMinHeight(USE_PREF_SIZE);
        setMaxHeight(USE_PREF_SIZE);
        getStyleClass().addAll("banner", kind);
        getChildren().add(text);
        getChildren().addAll(buttons);
        hide();
    }

    /** Adds a button that hides it. */
    public Banner closable() {
        getChildren().add(Controls.iconButton(Icon.CLOSE, "Close", this::hide));
        return this;
    }

    public void show(String message) {
        text.setText(message);
        Controls.setShown(this, true);
    }

    public void hide() {
        text.setText("");
        Controls.setShown(this, false);
    }
}
