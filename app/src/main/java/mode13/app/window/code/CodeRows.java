package mode13.app.window.code;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import javafx.scene.control.MenuItem;
import mode13.app.window.model.Link;
import mode13.app.window.model.Moment;
import mode13.app.window.widgets.Controls;
import mode13.app.window.widgets.Ink;
import mode13.app.window.widgets.Row;
import mode13.app.window.widgets.Rows;
import mode13.debugger.Snapshot;
import mode13.debugger.expr.Address;
import mode13.debugger.stops.Breakpoint;
import mode13.debugger.stops.Trap;

/** Lines of code with their margin, where a click sets a breakpoint. */
final class CodeRows {
    private static final int MARGIN = 4;
    private static final int COUNT_WIDTH = 7;

    final Rows rows;

    private final Link link;
    private final IntFunction<Optional<Address>> addresses;

    /** Takes the instruction that each row stands for, if any. */
    CodeRows(Link link, Rows rows, IntFunction<Optional<Address>> addresses) {
        this.link = link;
        this.rows = rows;
        this.addresses = addresses;
        rows.onClick((position, clicks) -> {
            if (position.column() < MARGIN) {
                addresses.apply(position.row()).ifPresent(this::toggle);
            }
        });
        rows.setMenu(() -> selected().map(this::menu).orElse(List.of()));
    }

    Optional<Address> selected() {
        return rows.selected().flatMap(addresses::apply);
    }

    private void toggle(Address address) {
        link.session.tell(debugger -> debugger.breakpoints.toggle(address));
    }

    private List<MenuItem> menu(Address address) {
        return List.of(
                Controls.item("Toggle breakpoint", () -> toggle(address)),
                Controls.item("Run to here", () -> link.move(motion -> motion.until(address))));
    }

    /** Starts a row with a dot for a breakpoint, an arrow for the next instruction, and the profile's count. */
    static Row margin(Moment moment, Optional<Address> code, boolean holdsNext) {
        Snapshot now = moment.now();
        boolean isNext = holdsNext && moment.isPaused();
        Optional<Breakpoint> breakpoint = code.flatMap(address -> now.breakpoints.stream()
                .filter(each -> each.trap().equals(Trap.execute(address.linear())))
                .findFirst());
        Row row = new Row()
                .highlightedIf(isNext)
                .add(breakpoint.map(CodeRows::dot).orElse(" "), Ink.ERROR)
                .skip(1)
                .add(isNext ? "►" : " ", Ink.WARNING)
                .skip(1);
        if (now.profiling) {
            long runs = code.map(now::executions).orElse(0L);
            boolean hot = runs > code.map(moment.before()::executions).orElse(0L);
            row.right(runs == 0 ? "" : brief(runs), COUNT_WIDTH, hot ? Ink.WARNING : Ink.DIM);
        }
        return row;
    }

    private static String dot(Breakpoint breakpoint) {
        return !breakpoint.enabled() ? "○" : breakpoint.condition().text().isEmpty() ? "●" : "◆";
    }

    private static String brief(long count) {
        return count < 10_000_000 ? Long.toString(count) : count / 1_000_000 + "M";
    }

    /** Hex digits without spaces, cut to a width. */
    static String bytes(String spaced, int width) {
        String digits = spaced.replace(" ", "");
        return digits.length() <= width ? digits : digits.substring(0, width - 2) + "..";
    }
}
