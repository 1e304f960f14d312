package mode13.app.window.widgets;

import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.shape.SVGPath;

/** The toolbar's pictures, as outlines on a grid of 16 by 16. */
public enum Icon {
    PLAY("M4.5 2.5L13 8L4.5 13.5Z"),
    PAUSE("M4 3H6V13H4ZM10 3H12V13H10Z"),
    RESTART("M3 5.5A5.5 5.5 0 1 1 2.6 9.5M2.5 2V5.8H6.3"),
    STEP("M8 1.5V9.5M4.5 6.3L8 9.8L11.5 6.3M7 13.5H9"),
    STEP_OVER("M1.8 9A6.3 6.3 0 0 1 13.6 7.6M14.2 3.6V8H9.8M7 12.5H9"),
    STEP_OUT("M8 10V2M4.5 5.2L8 1.7L11.5 5.2M7 13.5H9"),
    STEP_BACK("M14.2 9A6.3 6.3 0 0 0 2.4 7.6M1.8 3.6V8H6.2M7 12.5H9"),
    REVERSE("M8 3.5L2 8L8 12.5ZM14.5 3.5L8.5 8L14.5 12.5Z"),
    NEXT_FRAME("M3 3.5L10 8L3 12.5ZM13 3V13"),
    PREVIOUS_FRAME("M13 3.5L6 8L13 12.5ZM3 3V13"),
    CLOSE("M4 4L12 12M12 4L4 12");

    private static final int SIZE = 16;

    private final String path;

    Icon(String path) {
        this.path = path;
    }

    public Node node() {
        SVGPath outline = new SVGPath();
        outline.setContent(path);
        outline.getStyleClass().add("icon");
        Pane box = new Pane(outline);
        box.setMinSize(SIZE, SIZE);
        box.setPrefSize(SIZE, SIZE);
        box.setMaxSize(SIZE, SIZE);
        return box;
    }
}
