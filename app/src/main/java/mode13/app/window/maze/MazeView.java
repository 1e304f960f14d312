package mode13.app.window.maze;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import mode13.maze.Maze;
import mode13.maze.Route;
import mode13.maze.Spot;
import mode13.maze.picture.Figure;
import org.jspecify.annotations.Nullable;

/** Shows the maze, and turns the mouse into strokes. The wheel zooms, and the middle button pans. */
final class MazeView extends Region {
    private static final double MOST_CELL_PIXELS = 110;
    private static final double ZOOM_PER_SCROLLED_PIXEL = 1.005;
    /** The width of the highlight on a wall, in cells. */
    private static final double HIGHLIGHT = 0.3;

    final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.WALL);
    final BooleanProperty showsRoute = new SimpleBooleanProperty(true);
    /** The cell under the mouse, in words. */
    final StringProperty place = new SimpleStringProperty("");

    private final Document document;
    private final ObservableValue<Boolean> light;
    private final Canvas canvas = new Canvas();
    private final Rectangle highlight = new Rectangle();
    private @Nullable Stroke stroke;
    /** 1 shows the whole maze. */
    private double zoom = 1;
    /** Of the figure's middle from the view's, in pixels. */
    private Point2D shift = Point2D.ZERO;

    private Point2D grabbed = Point2D.ZERO;

    MazeView(Document document, ObservableValue<Boolean> light) {
        this.document = document;
        this.light = light;
        setId("maze");
        setMinSize(0, 0);
        highlight.setId("maze-highlight");
        highlight.setManaged(false);
        highlight.setVisible(false);
        getChildren().addAll(canvas, highlight);
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        tool.addListener((unused, old, chosen) -> highlight.setVisible(false));
        showsRoute.addListener((unused, old, on) -> refresh());
        light.addListener((unused, old, on) -> refresh());
        setOnMousePressed(this::press);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(event -> release());
        setOnMouseMoved(this::hover);
        setOnMouseExited(this::hover);
        setOnScroll(event ->
                zoomAt(new Point2D(event.getX(), event.getY()), Math.pow(ZOOM_PER_SCROLLED_PIXEL, event.getDeltaY())));
    }

    /** It paints in the layout pass, so at most once a frame however many changes come. */
    void refresh() {
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        CanvasPainter.paint(figure(), canvas, origin(), scale(), light.getValue());
    }

    /** The route, unless the user has hidden it. */
    Route route() {
        return showsRoute.get() ? document.route() : Route.NONE;
    }

    void zoomBy(double factor) {
        zoomAt(middle(), factor);
    }

    void fit() {
        zoomBy(0);
    }

    /** Where a spot is in this view. */
    Point2D locate(Spot spot) {
        return origin().add(scale() * figure().x(spot.x()), scale() * figure().y(spot.y()));
    }

    private void zoomAt(Point2D fixed, double factor) {
        double before = zoom;
        zoom = Math.max(1, Math.min(zoom * factor, zoom * MOST_CELL_PIXELS / scale()));
        Point2D fromMiddle = fixed.subtract(middle());
        shiftTo(fromMiddle.add(shift.subtract(fromMiddle).multiply(zoom / before)));
        highlight.setVisible(false);
    }

    /** The maze never leaves the view. */
    private void shiftTo(Point2D wanted) {
        double across = Math.max(0, scale() * figure().width() - getWidth()) / 2;
        double down = Math.max(0, scale() * figure().height() - getHeight()) / 2;
        shift = new Point2D(
                Math.max(-across, Math.min(across, wanted.getX())), Math.max(-down, Math.min(down, wanted.getY())));
        refresh();
    }

    private void press(MouseEvent event) {
        release();
        grabbed = new Point2D(event.getX(), event.getY()).subtract(shift);
        Pointer at = pointer(event);
        if (event.getButton() != MouseButton.MIDDLE && at.isAt(document.maze())) {
            boolean clears = event.getButton() == MouseButton.SECONDARY;
            stroke = new Stroke(document, tool.get(), at, clears, event.isShiftDown());
            stroke.moveTo(at);
        }
    }

    /** A drag that is no stroke pans. */
    private void drag(MouseEvent event) {
        highlight.setVisible(false);
        if (stroke == null) {
            shiftTo(new Point2D(event.getX(), event.getY()).subtract(grabbed));
        } else {
            stroke.moveTo(pointer(event));
        }
    }

    private void release() {
        if (stroke != null) {
            stroke.end();
            stroke = null;
        }
    }

    /** Marks what a click would change. */
    private void hover(MouseEvent event) {
        Maze maze = document.maze();
        Pointer at = pointer(event);
        boolean inside = at.isAt(maze) && !event.getEventType().equals(MouseEvent.MOUSE_EXITED);
        Spot spot = tool.get().marksCells() ? at.nearestCell(maze).spot() : at.nearestWall(maze);
        highlight.setWidth(scale() * (spot.x() % 2 == 1 ? 1 : HIGHLIGHT));
        highlight.setHeight(scale() * (spot.y() % 2 == 1 ? 1 : HIGHLIGHT));
        highlight.setX(locate(spot).getX() - highlight.getWidth() / 2);
        highlight.setY(locate(spot).getY() - highlight.getHeight() / 2);
        highlight.setVisible(inside);
        place.set(inside ? "cell " + at.nearestCell(maze) : "");
    }

    private Pointer pointer(MouseEvent event) {
        Point2D onPage =
                new Point2D(event.getX(), event.getY()).subtract(origin()).multiply(1 / scale());
        return new Pointer(figure().spotX(onPage.getX()), figure().spotY(onPage.getY()));
    }

    private Figure figure() {
        return new Figure(document.maze(), route(), "");
    }

    private Point2D middle() {
        return new Point2D(getWidth() / 2, getHeight() / 2);
    }

    private Point2D origin() {
        return middle().add(shift).subtract(scale() * figure().width() / 2, scale() * figure().height() / 2);
    }

    /** Pixels in a cell. */
    private double scale() {
        double fitting = Math.min(getWidth() / figure().width(), getHeight() / figure().height());
        return zoom * Math.max(1, Math.min(MOST_CELL_PIXELS, fitting));
    }
}
