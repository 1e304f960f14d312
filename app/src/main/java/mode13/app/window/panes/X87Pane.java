package mode13.app.window.panes;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import mode13.app.window.model.Moment;
import mode13.app.window.widgets.Ink;
import mode13.app.window.widgets.LivePane;
import mode13.app.window.widgets.Row;
import mode13.app.window.widgets.Rows;
import mode13.debugger.io.Hex;

/** The x87's stack, and its control and status words. */
public final class X87Pane extends LivePane {
    private static final int WORDS_COLUMN = 32;

    private final Rows rows = new Rows("x87", "");

    public X87Pane() {
        setCenter(rows);
    }

    @Override
    public void show(Moment moment) {
        List<OptionalDouble> stack = moment.now().x87Stack();
        List<OptionalDouble> before = moment.before().x87Stack();
        List<Row> lines = new ArrayList<>();
        for (int i = 0; i < stack.size(); i++) {
            OptionalDouble value = stack.get(i);
            Row row = new Row().add("st" + i, Ink.REGISTER).skip(2);
            lines.add(
                    value.isEmpty()
                            ? row.add("empty", Ink.DIM)
                            : row.add(
                                    String.valueOf(value.getAsDouble()), Ink.changedIf(!value.equals(before.get(i)))));
        }
        addWord(
                lines.get(0),
                "control ",
                moment.now().x87Control(),
                moment.before().x87Control());
        addWord(
                lines.get(1),
                "status  ",
                moment.now().x87Status(),
                moment.before().x87Status());
        rows.show(lines);
    }

    private static void addWord(Row row, String name, int now, int before) {
        row.at(WORDS_COLUMN).add(name, Ink.DIM).add(Hex.word(now), Ink.changedIf(now != before));
    }
}
