package mode13.app.window.widgets;

import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.ListCell;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** Draws a row. It keeps its nodes while only their text changes, which is most of the time. */
final class RowCell extends ListCell<Integer> {
    static final Font FONT = Font.font("Monospaced", 12);
    static final double COLUMN = columnWidth();
    static final double HEIGHT = 18;
    static final double MARGIN = 6;

    private static final PseudoClass HIGHLIGHTED = PseudoClass.getPseudoClass("highlighted");

    private final Rows rows;
    private final Pane line = new Pane();
    private final List<Text> texts = new ArrayList<>();
    private final List<Rectangle> backgrounds = new ArrayList<>();
    private List<Row.Piece> shown = List.of();

    RowCell(Rows rows) {
        this.rows = rows;
        line.setPrefHeight(HEIGHT);
        setGraphic(line);
    }

    private static double columnWidth() {
        Text sample = new Text("0".repeat(100));
        sample.setFont(FONT);
        return sample.getLayoutBounds().getWidth() / 100;
    }

    @Override
    protected void updateItem(Integer index, boolean empty) {
        super.updateItem(index, empty);
        redraw();
    }

    void redraw() {
        Row row = isEmpty() || getIndex() < 0 ? new Row() : rows.row(getIndex());
        pseudoClassStateChanged(HIGHLIGHTED, row.highlighted);
        if (row.pieces.equals(shown)) {
            return;
        }
        if (!inks(row.pieces).equals(inks(shown))) {
            rebuild(row.pieces);
        }
        shown = row.pieces;
        int boxes = 0;
        for (int i = 0; i < shown.size(); i++) {
            Row.Piece piece = shown.get(i);
            double x = MARGIN + piece.column() * COLUMN;
            texts.get(i).setText(piece.text());
            texts.get(i).setX(x);
            if (piece.ink() == Ink.SWATCH) {
                texts.get(i).setFill(PixelView.colour(piece.rgb()));
            } else if (piece.ink().hasBackground()) {
                Rectangle box = backgrounds.get(boxes++);
                box.setX(x - 1);
                box.setWidth(piece.text().length() * COLUMN + 2);
            }
        }
        line.setPrefWidth(MARGIN + row.length() * COLUMN);
        setAccessibleText(row.toString());
    }

    private static List<Ink> inks(List<Row.Piece> pieces) {
        return pieces.stream().map(Row.Piece::ink).toList();
    }

    private void rebuild(List<Row.Piece> pieces) {
        texts.clear();
        backgrounds.clear();
        for (Row.Piece piece : pieces) {
            Text text = new Text(0, HEIGHT - 5, "");
            text.setFont(FONT);
            text.setManaged(false);
            text.getStyleClass().add(piece.ink().styleClass());
            texts.add(text);
            if (piece.ink().hasBackground()) {
                Rectangle box = new Rectangle(0, 1, 0, HEIGHT - 2);
                box.setManaged(false);
                box.getStyleClass().add(piece.ink().styleClass() + "-box");
                backgrounds.add(box);
            }
        }
        line.getChildren().setAll(backgrounds);
        line.getChildren().addAll(texts);
    }
}
