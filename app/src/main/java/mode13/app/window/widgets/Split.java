package mode13.app.window.widgets;

import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Region;
import mode13.app.window.model.Settings;

/** Two panes that keep their shares of the room as the window changes size. A drag of the divider is remembered. */
public final class Split extends SplitPane {
    private static final double LEAST = 60;

    private double share;
    private Bounds laidOut = getLayoutBounds();

    /** Takes the name under which it is remembered, and the first pane's usual share. */
    public Split(Settings settings, String name, Orientation orientation, double usual, Region first, Region second) {
        super(first, second);
        String key = "divider-" + name;
        share = settings.number(key, usual, 0, 1);
        first.setMinSize(LEAST, LEAST);
        second.setMinSize(LEAST, LEAST);
        setOrientation(orientation);
        setDividerPositions(share);
        getDividers().get(0).positionProperty().addListener((unused, old, position) -> {
            if (isPressed()) {
                share = position.doubleValue();
                settings.put(key, share);
            }
        });
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (!getLayoutBounds().equals(laidOut)) {
            laidOut = getLayoutBounds();
            setDividerPositions(share);
            super.layoutChildren();
        }
    }
}
