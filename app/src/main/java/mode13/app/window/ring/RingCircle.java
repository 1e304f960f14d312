package mode13.app.window.ring;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Arc;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Text;
import mode13.app.window.widgets.Controls;
import mode13.app.window.widgets.PixelView;
import mode13.debugger.ring.Ring;
import mode13.emulator.vga.Picture;

/** A ring's slots on a circle, clockwise from the top, with its head, its tail and the slot that is written next. */
final class RingCircle extends Pane {
    /** A larger ring shows several slots in one sector. */
    private static final int MOST_SECTORS = 256;
    /** The room around the band for the head's and the tail's flags. */
    private static final double RIM = 40;

    private static final double TURN = 360;
    /** For a position that is off the screen, or black, which would not show on the band. */
    private static final Color UNSEEN = Color.gray(0.5);

    final VBox middle = Controls.styled(new VBox(), "ring-middle");

    private final Group drawing = new Group();
    private final Arc bed = arc("ring-bed");
    private final Group track = new Group();
    private final Group colours = new Group();
    private final Arc sweep = arc("ring-sweep");
    private final Polygon arrow = Controls.styled(new Polygon(5, 0, -4, -4, -4, 4), "ring-arrow");
    private final Arc next = arc("ring-next");
    private final Arc pointed = arc("ring-pointed");
    private final Line seam = Controls.styled(new Line(), "ring-seam");
    private final Text lastIndex = Controls.styled(new Text(), "ring-index");
    private final Text firstIndex = Controls.styled(new Text("0"), "ring-index");
    private final Marker head = new Marker("head");
    private final Marker tail = new Marker("tail");
    private Optional<Ring> ring = Optional.empty();
    private Optional<Integer> pointedIndex = Optional.empty();
    private int slots = 1;
    private double radius;
    private double band;

    RingCircle() {
        setId("ring-circle");
        setMinSize(0, 0);
        drawing.setManaged(false);
        drawing.getChildren()
                .addAll(pointed, bed, track, colours, next, sweep, arrow, seam, lastIndex, firstIndex, tail, head);
        getChildren().addAll(drawing, middle);
    }

    /** A live slot has the colour of the pixel that it points at. */
    void show(Ring shown, Picture picture, Optional<Integer> pointedSlot) {
        ring = Optional.of(shown);
        pointedIndex = pointedSlot;
        slots = shown.slots().size();
        int sectors = Math.min(slots, MOST_SECTORS);
        if (track.getChildren().size() != sectors) {
            track.getChildren()
                    .setAll(Stream.generate(() -> arc("ring-slot"))
                            .limit(sectors)
                            .toList());
            colours.getChildren()
                    .setAll(Stream.generate(() -> arc("ring-live"))
                            .limit(sectors)
                            .toList());
        }
        for (int i = 0; i < sectors; i++) {
            Ring.Slot slot = shown.slots().get(i * slots / sectors);
            Arc sector = (Arc) colours.getChildren().get(i);
            sector.setVisible(slot.live());
            sector.setStroke(rgbOf(slot, picture)
                    .filter(rgb -> rgb != 0)
                    .map(PixelView::colour)
                    .orElse(UNSEEN));
        }
        place();
    }

    static Optional<Integer> rgbOf(Ring.Slot slot, Picture picture) {
        boolean visible = slot.isOnScreen() && slot.x() < picture.width() && slot.y() < picture.height();
        return visible ? Optional.of(picture.rgb(slot.x(), slot.y())) : Optional.empty();
    }

    /** The slot at a point of this pane. */
    Optional<Integer> slotAt(double x, double y) {
        double across = x - getWidth() / 2;
        double up = getHeight() / 2 - y;
        int index = Math.floorMod((int) Math.floor(Math.toDegrees(Math.atan2(across, up)) / TURN * slots), slots);
        return Math.abs(Math.hypot(across, up) - radius) <= band ? Optional.of(index) : Optional.empty();
    }

    @Override
    protected void layoutChildren() {
        double outer = Math.max(2 * RIM, Math.min(getWidth() / 2 - RIM, getHeight() / 2 - RIM * 0.7));
        band = outer * 0.22;
        radius = outer - band / 2;
        drawing.setLayoutX(snapPositionX(getWidth() / 2));
        drawing.setLayoutY(snapPositionY(getHeight() / 2));
        middle.resizeRelocate(0, 0, getWidth(), getHeight());
        place();
    }

    private void place() {
        bend(bed, radius, band + 4, 0, TURN);
        int sectors = track.getChildren().size();
        double each = TURN / Math.max(1, sectors);
        double gap = Math.min(each / 4, Math.toDegrees(1.2 / Math.max(1, radius)));
        for (int i = 0; i < sectors; i++) {
            bend((Arc) track.getChildren().get(i), radius, band, i * each + gap / 2, each - gap);
            bend((Arc) colours.getChildren().get(i), radius, band, i * each + gap / 2, each - gap);
        }
        double inner = radius - band / 2;
        seam.setStartY(-inner - band - 4);
        seam.setEndY(-inner + 26);
        lastIndex.setText(String.valueOf(slots - 1));
        lastIndex.relocate(-lastIndex.getLayoutBounds().getWidth() - 4, -inner + 15);
        firstIndex.relocate(4, -inner + 15);
        ring.ifPresent(this::placeMarkers);
    }

    private void placeMarkers(Ring shown) {
        Optional<Double> headAngle = shown.head().map(slot -> angleOf(slot.index()));
        Optional<Double> tailAngle = shown.tail().map(slot -> angleOf(slot.index()));
        double length = headAngle
                .flatMap(to -> tailAngle.map(from -> (to - from + TURN) % TURN))
                .orElse(0.0);
        // Where the two are close, their names lean apart.
        double room = Math.toDegrees(Marker.WIDTH / (radius + band));
        double lean = length < TURN / 2 ? Math.max(0, room - length) / 2 : -Math.max(0, room - (TURN - length)) / 2;
        head.point(headAngle, lean, radius + band / 2);
        tail.point(tailAngle, -lean, radius + band / 2);

        double inner = radius - band / 2 - 9;
        bend(sweep, inner, 1.5, tailAngle.orElse(0.0), length);
        Point2D tip = polar(headAngle.orElse(0.0), inner);
        arrow.setLayoutX(tip.getX());
        arrow.setLayoutY(tip.getY());
        arrow.setRotate(headAngle.orElse(0.0));
        arrow.setVisible(headAngle.isPresent());
        outline(next, shown.next().map(Ring.Slot::index), band * 0.3);
        outline(pointed, pointedIndex, band + 16);
    }

    private void outline(Arc arc, Optional<Integer> index, double thickness) {
        double width = Math.max(2, TURN / slots);
        arc.setVisible(index.isPresent());
        index.ifPresent(slot -> bend(arc, radius, thickness, angleOf(slot) - width / 2, width));
    }

    private double angleOf(int index) {
        return (index + 0.5) * TURN / slots;
    }

    private static Arc arc(String styleClass) {
        Arc arc = Controls.styled(new Arc(), styleClass);
        arc.setFill(null);
        arc.setStrokeLineCap(StrokeLineCap.BUTT);
        return arc;
    }

    /** Angles go clockwise from the top, in degrees. */
    private static void bend(Arc arc, double radius, double thickness, double from, double length) {
        arc.setRadiusX(radius);
        arc.setRadiusY(radius);
        arc.setStrokeWidth(thickness);
        arc.setStartAngle(90 - from);
        arc.setLength(-length);
    }

    static Point2D polar(double angle, double distance) {
        return new Point2D(Math.sin(Math.toRadians(angle)), -Math.cos(Math.toRadians(angle))).multiply(distance);
    }
}
