package mode13.app.window.code;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import mode13.app.window.model.Link;
import mode13.app.window.model.Moment;
import mode13.app.window.widgets.Controls;
import mode13.app.window.widgets.Ink;
import mode13.app.window.widgets.LivePane;
import mode13.app.window.widgets.Row;
import mode13.app.window.widgets.Rows;
import mode13.debugger.Snapshot;
import mode13.debugger.disasm.Disassembly;
import mode13.debugger.disasm.Line;
import mode13.debugger.expr.Address;
import mode13.debugger.source.Build;
import mode13.debugger.target.Target;
import mode13.emulator.core.Reg;

/** The code as it is in memory now. It follows the next instruction after a move, and otherwise stays where it is. */
final class DisassemblyPane extends LivePane {
    private static final int BYTES_WIDTH = 12;
    /** While the program runs, it is disassembled again after this many frames. */
    private static final int STALE_FRAMES = 20;

    /** A row is a line of the listing, or the label above it. */
    private record Entry(int line, boolean label) {}

    final CodeRows code;

    private final Link link;
    private Moment shown;
    private Optional<Moment> followed = Optional.empty();
    private Address anchor = Target.address(Build.START);
    private Disassembly listing;
    private Snapshot listed;
    private List<Entry> entries = List.of();

    DisassemblyPane(Link link) {
        this.link = link;
        shown = link.moment();
        listed = shown.now();
        listing = listed.disassembly(anchor);
        code = new CodeRows(
                link,
                new Rows("disassembly", ""),
                index -> Optional.of(line(index).address()));
        code.rows.onKey(KeyCode.ENTER, this::followJump);
        code.rows.onClick((position, clicks) -> {
            if (clicks == 2) {
                followJump(position.row());
            }
        });
        setTop(Controls.bar(Controls.field("code-address", "Go to an address or a label", this::goToTyped)));
        setCenter(code.rows);
    }

    @Override
    public void show(Moment moment) {
        boolean otherProgram = moment.hasOtherProgramThan(shown);
        shown = moment;
        if (moment.isPaused() && followed.map(moment::hasMovedSince).orElse(true)) {
            followed = Optional.of(moment);
            goTo(moment.now().pc());
        } else if (otherProgram) {
            goTo(Target.address(Build.START));
        } else if (moment.isPaused()
                || entries.isEmpty()
                || Math.abs(moment.now().frame - listed.frame) > STALE_FRAMES) {
            list();
        } else {
            code.rows.redraw();
        }
    }

    private void goToTyped(String text) {
        link.attempt(() -> select(Address.parse(text, Reg.CS, link.now())));
    }

    private void followJump(int index) {
        line(index).target().ifPresent(this::select);
    }

    private void select(Address address) {
        goTo(address);
        rowOf(address).ifPresent(code.rows.getSelectionModel()::clearAndSelect);
    }

    private void goTo(Address address) {
        anchor = address;
        list();
        rowOf(address).ifPresent(code.rows::reveal);
    }

    /** Disassembles again, with the same address at the top even if the lines above it have changed. */
    private void list() {
        int oldTop = code.rows.top();
        Optional<Address> top =
                oldTop < entries.size() ? Optional.of(line(oldTop).address()) : Optional.empty();
        Optional<Integer> oldRow = top.flatMap(this::rowOf);
        listed = shown.now();
        listing = listed.disassembly(anchor);
        BitSet labelled = new BitSet();
        for (int offset : listed.target.symbols().labels().keySet()) {
            listing.indexAt(Target.address(offset))
                    .filter(index -> listing.get(index).label().isPresent())
                    .ifPresent(labelled::set);
        }
        entries = new ArrayList<>();
        for (int index = 0; index < listing.size(); index++) {
            if (labelled.get(index)) {
                entries.add(new Entry(index, true));
            }
            entries.add(new Entry(index, false));
        }
        code.rows.show(entries.size(), this::row);
        top.flatMap(this::rowOf).filter(row -> !oldRow.equals(Optional.of(row))).ifPresent(code.rows::scrollTo);
    }

    private Optional<Integer> rowOf(Address address) {
        return listing.indexAt(address)
                .map(line -> entries.indexOf(new Entry(line, false)))
                .filter(row -> row >= 0);
    }

    private Line line(int row) {
        return listing.get(entries.get(row).line);
    }

    private Row row(int index) {
        Line line = line(index);
        if (entries.get(index).label) {
            return CodeRows.margin(shown, Optional.empty(), false)
                    .add(line.label().orElse("") + ":", Ink.LABEL);
        }
        Address address = line.address();
        Row row = CodeRows.margin(
                        shown, Optional.of(address), address.equals(shown.now().pc()))
                .add(address.toString(), Ink.DIM)
                .skip(2);
        int text = row.length() + BYTES_WIDTH + 2;
        boolean changed = IntStream.range(0, line.length()).anyMatch(i -> shown.hasChanged(address.plus(i), 1));
        row.add(CodeRows.bytes(line.bytes(), BYTES_WIDTH), changed ? Ink.CHANGED : Ink.DIM);
        return Syntax.add(
                row.at(text), line.text() + (line.overlapped() ? "  ; the next line starts inside this" : ""));
    }
}
