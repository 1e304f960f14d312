package mode13.app.window.model;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** Lets the screen and the ring point at each other. */
public final class Pointing {
    /** A pixel of the picture. */
    public record Spot(int x, int y) {
        @Override
        public String toString() {
            return "(" + x + ", " + y + ")";
        }
    }

    /** The pixel under the mouse. */
    public final ObjectProperty<Optional<Spot>> hovered = new SimpleObjectProperty<>(Optional.empty());
    /** The pixel that the screen draws a mark around. */
    public final ObjectProperty<Optional<Spot>> marked = new SimpleObjectProperty<>(Optional.empty());
}
