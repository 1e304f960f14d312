package mode13.app.window.screen;

import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.SVGPath;
import mode13.app.window.model.Link;
import mode13.app.window.model.Pointing;
import mode13.app.window.widgets.Controls;
import mode13.app.window.widgets.PixelView;

/** The picture, with a mark on the pixel that the ring points at. It takes the keyboard when it is clicked. */
public final class ScreenView extends StackPane {
    public final PixelView pixels = new PixelView();

    private final Pointing pointing;
    private final Group mark = new Group(markShape("mark-shadow"), markShape("mark"));

    public ScreenView(Link link, Pointing pointing) {
        this.pointing = pointing;
        setId("screen");
        setAccessibleText("The program's screen");
        setFocusTraversable(true);
        setMinSize(0, 0);
        mark.setId("mark");
        mark.setManaged(false);
        mark.setMouseTransparent(true);
        getChildren().addAll(pixels, mark);

        pixels.show(link.now().picture);
        link.momentProperty().addListener((unused, old, moment) -> pixels.show(moment.now().picture));
        pointing.marked.addListener((unused, old, spot) -> placeMark());
        pixels.areaProperty().addListener((unused, old, area) -> placeMark());
        placeMark();

        addEventHandler(MouseEvent.MOUSE_PRESSED, event -> requestFocus());
        pixels.setOnMouseMoved(event -> pointing.hovered.set(pixels.spotAt(event.getX(), event.getY())));
        pixels.setOnMouseExited(event -> pointing.hovered.set(Optional.empty()));
        new KeyInput(link).listenTo(this);
        new MouseInput(link, pixels).listen();
    }

    private static Node markShape(String styleClass) {
        SVGPath sight = new SVGPath();
        sight.setContent("M-8 0A8 8 0 1 0 8 0A8 8 0 1 0 -8 0M8 0H15M-8 0H-15M0 8V15M0 -8V-15");
        return Controls.styled(sight, styleClass);
    }

    private void placeMark() {
        mark.setVisible(pointing.marked.get().isPresent());
        pointing.marked.get().map(pixels::centreOf).map(pixels::localToParent).ifPresent(centre -> {
            mark.setLayoutX(centre.getX());
            mark.setLayoutY(centre.getY());
        });
    }
}
