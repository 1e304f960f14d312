package mode13.app.window.panes;

import java.util.Map;
import mode13.app.window.model.Moment;
import mode13.app.window.widgets.Ink;
import mode13.app.window.widgets.Row;
import mode13.app.window.widgets.Rows;
import mode13.debugger.Snapshot;
import mode13.debugger.expr.Address;
import mode13.debugger.io.Hex;
import mode13.emulator.core.Reg;

/** The words on the stack, from its top, each with the label of the code that it may return to. */
final class StackView {
    private static final int MOST_WORDS = 256;

    final Rows rows = new Rows("stack", "The stack is empty.");

    void show(Moment moment) {
        int sp = moment.now().get(Reg.SP);
        rows.show(Math.min(MOST_WORDS, (0x10000 - sp) / 2), index -> row(moment, index));
    }

    private static Row row(Moment moment, int index) {
        Snapshot now = moment.now();
        Address address = new Address(now.get(Reg.SS), now.get(Reg.SP) + 2 * index);
        int word = (int) now.read(address, 2);
        boolean pushed = address.offset() < moment.before().get(Reg.SP);
        return new Row()
                .add(Hex.word(address.offset()), Ink.DIM)
                .skip(1)
                .add(Hex.word(word), Ink.changedIf(pushed || moment.hasChanged(address, 2)))
                .skip(1)
                .add(placeInProgram(now, word), Ink.LABEL);
    }

    private static String placeInProgram(Snapshot now, int offset) {
        Map.Entry<Integer, String> label = now.target.symbols().labels().floorEntry(offset);
        if (label == null || !now.target.contains(new Address(now.get(Reg.CS), offset))) {
            return "";
        }
        return label.getValue() + (offset == label.getKey() ? "" : "+" + (offset - label.getKey()));
    }
}
