package mode13.app.window.panes;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.NumberBinding;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import mode13.app.window.model.Link;
import mode13.app.window.model.Moment;
import mode13.app.window.widgets.Controls;
import mode13.app.window.widgets.LivePane;
import mode13.app.window.widgets.PixelView;
import mode13.debugger.io.Hex;
import mode13.emulator.vga.Dac;

/** The 256 colours, 32 to a row. Pointing at one gives its six-bit values. */
public final class PalettePane extends LivePane {
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");
    private static final int COLUMNS = 32;
    private static final int ROWS = Dac.COLOURS / COLUMNS;

    private final List<Rectangle> swatches = new ArrayList<>();
    private final Label detail = Controls.copyable("palette-detail", "mono");
    private Moment shown;
    private int pointed;

    public PalettePane(Link link) {
        shown = link.moment();
        Pane grid = new Pane();
        grid.setId("palette");
        grid.setMinSize(0, 0);
        NumberBinding width = wholeShare(grid.widthProperty(), COLUMNS);
        NumberBinding height = Bindings.min(wholeShare(grid.heightProperty(), ROWS), width.multiply(2));
        for (int i = 0; i < Dac.COLOURS; i++) {
            int index = i;
            Rectangle swatch = Controls.styled(new Rectangle(), "swatch");
            swatch.setId("colour-" + i);
            swatch.setManaged(false);
            swatch.xProperty().bind(width.multiply(i % COLUMNS));
            swatch.yProperty().bind(height.multiply(i / COLUMNS));
            swatch.widthProperty().bind(width.subtract(1));
            swatch.heightProperty().bind(height.subtract(1));
            swatch.setOnMouseEntered(event -> {
                pointed = index;
                show(shown);
            });
            swatches.add(swatch);
        }
        grid.getChildren().addAll(swatches);
        setMargin(grid, new Insets(8, 8, 0, 8));
        setCenter(grid);
        setBottom(Controls.bar(detail));
    }

    private static NumberBinding wholeShare(ReadOnlyDoubleProperty length, int parts) {
        return Bindings.createDoubleBinding(() -> Math.floor(length.get() / parts), length);
    }

    @Override
    public void show(Moment moment) {
        shown = moment;
        int[] palette = moment.now().picture.palette();
        int[] before = moment.before().picture.palette();
        for (int i = 0; i < Dac.COLOURS; i++) {
            swatches.get(i).setFill(PixelView.colour(palette[i]));
            swatches.get(i).pseudoClassStateChanged(CHANGED, palette[i] != before[i]);
        }
        byte[] dac = moment.now().dac();
        detail.setText("colour " + pointed + " (0x" + Hex.of(pointed, 2) + ")  red " + dac[3 * pointed] + "  green "
                + dac[3 * pointed + 1] + "  blue " + dac[3 * pointed + 2] + "  #" + Hex.of(palette[pointed], 6));
    }
}
