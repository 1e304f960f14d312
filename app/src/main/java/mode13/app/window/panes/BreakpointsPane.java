package mode13.app.window.panes;

import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.MenuItem;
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
import mode13.debugger.stops.Breakpoint;

/** The breakpoints and watchpoints. A click on the dot turns one off or on. */
public final class BreakpointsPane extends LivePane {
    private static final int DOT_COLUMNS = 2;

    private final Link link;
    private final Rows rows =
            new Rows("breakpoints", "No breakpoints. Click in the margin of the code, or add one below.");
    private final ChoiceBox<String> kind =
            new ChoiceBox<>(FXCollections.observableArrayList("break", "watch", "rwatch", "break int", "break port"));
    private final TextField field = Controls.field("breakpoint-place", "ADDR [if EXPR]", this::add);
    private List<Breakpoint> shown = List.of();

    public BreakpointsPane(Link link) {
        this.link = link;
        kind.getSelectionModel().selectFirst();

        rows.onClick((position, clicks) -> {
            if (position.column() < DOT_COLUMNS) {
                flip(position.row());
            }
        });
        rows.onKey(KeyCode.SPACE, this::flip);
        rows.onKey(KeyCode.DELETE, this::remove);
        rows.setMenu(() -> rows.selected().map(this::menu).orElse(List.of()));
        setCenter(rows);
        setBottom(Controls.bar(Controls.keepsSize(kind), field));
    }

    private List<MenuItem> menu(int index) {
        return List.of(
                Controls.item(shown.get(index).enabled() ? "Disable" : "Enable", () -> flip(index)),
                Controls.item("Remove", () -> remove(index)),
                Controls.item("Remove all", () -> link.session.command("delete")));
    }

    private void add(String text) {
        link.session.command(kind.getValue() + " " + text);
    }

    private void flip(int index) {
        Breakpoint breakpoint = shown.get(index);
        link.session.command((breakpoint.enabled() ? "disable " : "enable ") + breakpoint.id());
    }

    private void remove(int index) {
        link.session.command("delete " + shown.get(index).id());
    }

    @Override
    public void show(Moment moment) {
        if (moment.now().breakpoints.size() > shown.size()) {
            field.clear();
        }
        shown = moment.now().breakpoints;
        rows.show(shown.stream().map(breakpoint -> row(breakpoint, moment)).toList());
    }

    private static Row row(Breakpoint breakpoint, Moment moment) {
        Snapshot now = moment.now();
        return new Row()
                .highlightedIf(moment.isPaused() && now.stop.breakpoints().contains(breakpoint))
                .add(breakpoint.enabled() ? "●" : "○", Ink.ERROR)
                .skip(1)
                .add(breakpoint.toString(), breakpoint.enabled() ? Ink.PLAIN : Ink.DIM)
                .skip(2)
                .add(
                        now.target
                                .labelAt(breakpoint.address())
                                .filter(label -> breakpoint.isInMemory())
                                .orElse(""),
                        Ink.LABEL);
    }
}
