package mode13.app.window.ring;

import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** A name outside the circle, with a line to its slot. */
final class Marker extends Group {
    static final double WIDTH = 38;
    private static final double HEIGHT = 15;

    private final Line line = new Line();
    private final Group flag;

    Marker(String name) {
        setId("ring-" + name);
        getStyleClass().add("ring-marker");
        Rectangle plate = new Rectangle(-WIDTH / 2 + 3, -HEIGHT / 2, WIDTH - 6, HEIGHT);
        plate.setArcWidth(8);
        plate.setArcHeight(8);
        Text text = new Text(-WIDTH / 2, 3.5, name);
        text.setWrappingWidth(WIDTH);
        text.setTextAlignment(TextAlignment.CENTER);
        flag = new Group(plate, text);
        getChildren().addAll(line, flag);
    }

    /** Points at an angle of the circle's edge, from a little to one side. It hides if there is no angle. */
    void point(Optional<Double> angle, double lean, double edge) {
        setVisible(angle.isPresent());
        angle.ifPresent(degrees -> {
            Point2D foot = RingCircle.polar(degrees, edge);
            Point2D direction = RingCircle.polar(degrees + lean, 1);
            line.setStartX(foot.getX());
            line.setStartY(foot.getY());
            line.setEndX(Math.rint(direction.getX() * (edge + WIDTH / 2)));
            line.setEndY(Math.rint(direction.getY() * (edge + HEIGHT)));
            flag.setLayoutX(line.getEndX());
            flag.setLayoutY(line.getEndY());
        });
    }
}
