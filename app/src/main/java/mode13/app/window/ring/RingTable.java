package mode13.app.window.ring;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import mode13.app.window.model.Moment;
import mode13.app.window.model.Pointing;
import mode13.app.window.widgets.Controls;
import mode13.app.window.widgets.Ink;
import mode13.app.window.widgets.Row;
import mode13.app.window.widgets.Rows;
import mode13.debugger.io.Hex;
import mode13.debugger.ring.Ring;

/** A ring's slots as a table, newest first. */
final class RingTable extends VBox {
    final Rows rows = new Rows("ring-table", "");

    private List<Ring.Slot> slots = List.of();

    RingTable() {
        Rows heading = Controls.styled(new Rows("ring-heading", ""), "heading");
        heading.show(List.of(Row.of("slot address   value (x, y)", Ink.DIM)));
        heading.setMouseTransparent(true);
        heading.setFocusTraversable(false);
        setVgrow(rows, Priority.ALWAYS);
        getChildren().addAll(heading, rows);
    }

    void show(Ring ring, Moment moment, Optional<Integer> pointed) {
        slots = ring.slots().stream()
                .sorted(Comparator.comparingInt(Ring.Slot::age))
                .toList();
        Map<Ring.Slot, String> roles = new HashMap<>();
        ring.next().ifPresent(slot -> roles.put(slot, "next"));
        ring.tail().ifPresent(slot -> roles.put(slot, "tail"));
        ring.head().ifPresent(slot -> roles.put(slot, "head"));
        int size = ring.declaration().size();
        rows.show(slots.size(), index -> {
            Ring.Slot slot = slots.get(index);
            return row(slot, size, moment)
                    .highlightedIf(pointed.equals(Optional.of(slot.index())))
                    .add(roles.getOrDefault(slot, ""), Ink.MNEMONIC);
        });
    }

    private static Row row(Ring.Slot slot, int size, Moment moment) {
        Ink ink = slot.live() ? Ink.PLAIN : Ink.DIM;
        Row row = new Row()
                .right(slot.index(), 4, ink)
                .right(slot.address(), 9, Ink.DIM)
                .right(Hex.of(slot.value(), 2 * size), 5, moment.hasChanged(slot.address(), size) ? Ink.CHANGED : ink);
        int end = row.length() + 11;
        row.add(slot.empty() ? "empty" : spotOf(slot).toString(), ink).at(end);
        RingCircle.rgbOf(slot, moment.now().picture)
                .filter(rgb -> slot.live())
                .ifPresentOrElse(row::swatch, () -> row.skip(1));
        return row.skip(1);
    }

    static Pointing.Spot spotOf(Ring.Slot slot) {
        return new Pointing.Spot(slot.x(), slot.y());
    }

    Ring.Slot slotOn(int row) {
        return slots.get(row);
    }
}
