package mode13.app.window.panes;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import mode13.app.window.model.Link;
import mode13.app.window.model.Moment;
import mode13.app.window.widgets.Controls;
import mode13.app.window.widgets.Ink;
import mode13.app.window.widgets.LivePane;
import mode13.app.window.widgets.Row;
import mode13.app.window.widgets.Rows;
import mode13.debugger.Snapshot;
import mode13.debugger.expr.Expression;
import mode13.debugger.io.UserError;

/** Expressions that are worked out at every moment. */
public final class WatchPane extends LivePane {
    private record Watch(String text, Expression expression) {}

    private final Link link;
    private final List<Watch> watches = new ArrayList<>();
    private final Rows rows = new Rows("watches", "No expressions yet. Try  word [si]  or  di / 320.");
    private final TextField field = Controls.field("watch-expression", "Add an expression", this::add);

    public WatchPane(Link link) {
        this.link = link;
        rows.onKey(KeyCode.DELETE, this::remove);
        rows.setMenu(() -> rows.selected().stream()
                .map(index -> Controls.item("Remove", () -> remove(index)))
                .toList());
        setCenter(rows);
        setBottom(Controls.bar(field));
    }

    private void add(String text) {
        if (link.attempt(() -> watches.add(new Watch(text.strip(), Expression.parse(text))))) {
            field.clear();
            show(link.moment());
        }
    }

    private void remove(int index) {
        watches.remove(index);
        show(link.moment());
    }

    @Override
    public void show(Moment moment) {
        int column =
                watches.stream().mapToInt(watch -> watch.text.length()).max().orElse(0) + 2;
        rows.show(watches.stream().map(watch -> row(watch, column, moment)).toList());
    }

    private static Row row(Watch watch, int column, Moment moment) {
        Row row = Row.of(watch.text, Ink.REGISTER).at(column);
        String value = valueOf(watch, moment.now());
        return row.add(
                value,
                value.startsWith("0x") ? Ink.changedIf(!value.equals(valueOf(watch, moment.before()))) : Ink.ERROR);
    }

    /** The value in hex and decimal, or why there is none. */
    private static String valueOf(Watch watch, Snapshot snapshot) {
        try {
            return Expression.format(watch.expression.valueIn(snapshot));
        } catch (UserError e) {
            return e.getMessage();
        }
    }
}
