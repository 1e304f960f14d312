package mode13.app.window.panes;

import java.util.HexFormat;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import mode13.app.window.model.Link;
import mode13.app.window.model.Moment;
import mode13.app.window.widgets.Controls;
import mode13.app.window.widgets.Ink;
import mode13.app.window.widgets.Row;
import mode13.app.window.widgets.Rows;
import mode13.debugger.expr.Address;
import mode13.debugger.expr.Place;
import mode13.debugger.io.Hex;

/** A segment's bytes in hex, and as letters if there is room. Typing two digits overwrites the byte at the caret. */
final class HexEditor {
    private static final int FIRST_COLUMN = 11;
    private static final int WIDE = 16;
    private static final int NO_DIGIT = -1;

    final Rows rows = new Rows("hex", "");

    private final Link link;
    private Moment shown;
    private Address caret;
    private int perRow = WIDE;
    private int typedDigit = NO_DIGIT;

    HexEditor(Link link, Address start) {
        this.link = link;
        shown = link.moment();
        caret = start;
        rows.widthProperty().addListener((unused, old, width) -> fit());
        rows.addEventFilter(
                MouseEvent.MOUSE_PRESSED, event -> rows.positionOf(event).ifPresent(this::click));
        rows.addEventFilter(KeyEvent.KEY_PRESSED, this::walk);
        rows.setOnKeyTyped(event ->
                event.getCharacter().chars().filter(HexFormat::isHexDigit).forEach(this::type));
        rows.setMenu(() -> List.of(
                Controls.item("Stop after a write to " + caret, () -> link.session.command("watch " + caret)),
                Controls.item("Stop after a read of " + caret, () -> link.session.command("rwatch " + caret))));
    }

    void show(Moment moment) {
        shown = moment;
        rows.show(Address.SEGMENT_BYTES / perRow, this::row);
    }

    void goTo(Address address) {
        caret = address;
        typedDigit = NO_DIGIT;
        show(shown);
        rows.getSelectionModel().clearSelection();
        rows.reveal(caret.offset() / perRow);
    }

    private void fit() {
        int fits = rows.columns() >= FIRST_COLUMN + 3 * WIDE - 1 ? WIDE : WIDE / 2;
        if (fits != perRow) {
            perRow = fits;
            goTo(caret);
        }
        rows.redraw();
    }

    private static int lettersColumn(int bytes) {
        return FIRST_COLUMN + 3 * bytes + 1;
    }

    private void click(Rows.Position position) {
        int letter = position.column() - lettersColumn(perRow);
        int index = letter >= 0 ? letter : (position.column() - FIRST_COLUMN) / 3;
        caret = new Address(caret.segment(), position.row() * perRow + Math.max(0, Math.min(perRow - 1, index)));
        typedDigit = NO_DIGIT;
        rows.redraw();
    }

    private void walk(KeyEvent event) {
        int step =
                switch (event.getCode()) {
                    case LEFT -> -1;
                    case RIGHT -> 1;
                    case UP -> -perRow;
                    case DOWN -> perRow;
                    default -> 0;
                };
        if (step != 0 && !event.isShiftDown() || event.getCode() == KeyCode.ESCAPE) {
            goTo(caret.plus(step));
            event.consume();
        }
    }

    private void type(int digit) {
        if (typedDigit == NO_DIGIT) {
            typedDigit = HexFormat.fromHexDigit(digit);
            rows.redraw();
            return;
        }
        Place place = new Place.InMemory(caret.pointer(), 1);
        int value = typedDigit << 4 | HexFormat.fromHexDigit(digit);
        link.session.tell(debugger -> debugger.set(place, value));
        goTo(caret.plus(1));
    }

    private Row row(int index) {
        Address start = new Address(caret.segment(), index * perRow);
        Row row = Row.of(start.toString(), Ink.DIM);
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < perRow; i++) {
            Address address = start.plus(i);
            int value = (int) shown.now().read(address, 1);
            row.at(FIRST_COLUMN + 3 * i);
            if (address.equals(caret)) {
                row.add(typedDigit == NO_DIGIT ? Hex.of(value, 2) : Hex.of(typedDigit, 1) + "_", Ink.CARET);
            } else {
                row.add(
                        Hex.of(value, 2),
                        shown.hasChanged(address, 1) ? Ink.CHANGED : value == 0 ? Ink.DIM : Ink.PLAIN);
            }
            letters.append(value >= ' ' && value <= '~' ? (char) value : '.');
        }
        boolean lettersFit = rows.columns() >= lettersColumn(perRow) + perRow;
        return lettersFit ? row.at(lettersColumn(perRow)).add(letters.toString(), Ink.DIM) : row;
    }
}
