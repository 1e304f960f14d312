package mode13.app.window.ring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import mode13.app.window.model.Link;
import mode13.app.window.model.Moment;
import mode13.app.window.model.Pointing;
import mode13.app.window.widgets.Banner;
import mode13.app.window.widgets.Controls;
import mode13.app.window.widgets.LivePane;
import mode13.app.window.widgets.Rows;
import mode13.debugger.expr.Address;
import mode13.debugger.io.Hex;
import mode13.debugger.ring.Ring;

/** The circle and the table of one of the program's rings. Pointing at an entry marks it everywhere. */
public final class RingPane extends LivePane {
    /** How many pixels the mouse may be from an entry's position. */
    private static final int REACH = 3;

    private final Link link;
    private final Pointing pointing;
    private final RingCircle circle = new RingCircle();
    private final RingTable table = new RingTable();
    private final Label title = Controls.label("ring-title", "ring-title");
    private final Label detail = Controls.label("ring-detail", "mono");
    private final Label cursor = Controls.label("ring-cursor", "mono", "muted");
    private final Banner warning = new Banner("ring-warning", "warning");
    private final ChoiceBox<String> names = new ChoiceBox<>();
    private final ToggleButton defining = Controls.toggle("ring-edit", "Define", "Declare a ring, or change this one");
    private final RingForm form;
    private final Node content;
    private Optional<Ring> ring = Optional.empty();
    /** The slot under the mouse in the circle or the table. */
    private Supplier<Optional<Integer>> hovered = Optional::empty;

    private Optional<Integer> chosen = Optional.empty();
    private Moment shown;

    /** Takes how to show an address in the memory pane. */
    public RingPane(Link link, Pointing pointing, Consumer<Address> showInMemory) {
        this.link = link;
        this.pointing = pointing;
        shown = link.moment();
        form = new RingForm(link, name -> {
            defining.setSelected(false);
            Platform.runLater(() -> names.setValue(name));
        });
        circle.middle.getChildren().addAll(title, detail, cursor);
        circle.prefHeightProperty()
                .bind(Bindings.min(
                        widthProperty().subtract(24), heightProperty().multiply(0.55)));
        circle.setMinHeight(USE_PREF_SIZE);
        VBox.setVgrow(table, Priority.ALWAYS);
        content = new VBox(circle, warning, table);
        Label heading = Controls.growing(new Label("Ring"));
        setTop(new VBox(Controls.styled(Controls.bar(heading, names, defining), "pane-header"), form));
        setMinSize(0, 0);

        names.setOnAction(event -> show(shown));
        defining.selectedProperty().addListener((unused, old, on) -> {
            form.fill(ring.map(found -> found.declaration().text()).orElse(""));
            show(shown);
        });
        listenToMouse(showInMemory);
    }

    private void listenToMouse(Consumer<Address> showInMemory) {
        circle.setOnMouseMoved(event -> hover(() -> circle.slotAt(event.getX(), event.getY())));
        circle.setOnMouseExited(event -> hover(Optional::empty));
        circle.setOnMouseClicked(event -> choose(circle.slotAt(event.getX(), event.getY())));
        table.rows.setOnMouseMoved(event -> {
            Optional<Rows.Position> position = table.rows.positionOf(event);
            hover(() -> position.flatMap(at -> indexOn(at.row())));
        });
        table.rows.setOnMouseExited(event -> hover(Optional::empty));
        table.rows.getSelectionModel().selectedIndexProperty().addListener((unused, old, row) -> {
            if (row.intValue() >= 0) {
                choose(indexOn(row.intValue()));
            }
        });
        table.rows.setMenu(() -> table.rows
                .selected()
                .map(table::slotOn)
                .map(slot -> List.of(Controls.item("Show in memory", () -> showInMemory.accept(slot.address()))))
                .orElse(List.of()));
        pointing.hovered.addListener((unused, old, spot) -> {
            if (getScene() != null) {
                show(shown);
                slotUnderMouseOnScreen().ifPresent(slot -> table.rows.reveal(slot.age()));
            }
        });
    }

    private Optional<Integer> indexOn(int row) {
        return row < table.rows.getItems().size()
                ? Optional.of(table.slotOn(row).index())
                : Optional.empty();
    }

    private void hover(Supplier<Optional<Integer>> slot) {
        hovered = slot;
        show(shown);
    }

    /** A chosen slot stays marked when the mouse has left. */
    private void choose(Optional<Integer> index) {
        chosen = index;
        show(shown);
        index.flatMap(this::slot).ifPresent(slot -> table.rows.reveal(slot.age()));
    }

    @Override
    public void show(Moment moment) {
        if (moment.hasMovedSince(shown)) {
            // The table is by age, so a selected row would pass from slot to slot.
            table.rows.getSelectionModel().clearSelection();
            chosen = moment.hasOtherProgramThan(shown) ? Optional.empty() : chosen;
        }
        shown = moment;
        List<Ring> rings = new ArrayList<>();
        link.attempt(() -> rings.addAll(moment.now().rings()));
        List<String> all = rings.stream().map(each -> each.declaration().name()).toList();
        if (!all.equals(names.getItems())) {
            names.getItems().setAll(all);
            names.getSelectionModel().selectLast();
        }
        ring = rings.stream()
                .skip(Math.max(0, all.indexOf(names.getValue() == null ? "" : names.getValue())))
                .findFirst();
        Controls.setShown(names, rings.size() > 1);
        Controls.setShown(defining, ring.isPresent());
        Controls.setShown(form, ring.isEmpty() || defining.isSelected());
        setCenter(ring.isPresent() ? content : null);
        Optional<Ring.Slot> pointed = hovered.get()
                .flatMap(this::slot)
                .or(this::slotUnderMouseOnScreen)
                .or(() -> chosen.flatMap(this::slot));
        pointing.marked.set(pointed.filter(Ring.Slot::isOnScreen).map(RingTable::spotOf));
        ring.ifPresent(found -> draw(found, pointed));
    }

    private void draw(Ring found, Optional<Ring.Slot> pointed) {
        circle.show(found, shown.now().picture, pointed.map(Ring.Slot::index));
        table.show(found, shown, pointed.map(Ring.Slot::index));
        found.warning().ifPresentOrElse(warning::show, warning::hide);
        title.setText(pointed.map(slot -> "slot " + slot.index())
                .orElse(found.live().size() + " of " + found.slots().size()));
        detail.setText(pointed.map(
                        slot -> slot.empty() ? "empty" : RingTable.spotOf(slot).toString())
                .or(() -> found.head().map(head -> "head " + RingTable.spotOf(head)))
                .orElse("empty"));
        cursor.setText(pointed.map(slot -> slot.live() ? slot.age() + " behind the head" : "not live")
                .orElse("cursor " + Hex.word((int) found.cursor())));
    }

    private Optional<Ring.Slot> slot(int index) {
        return ring.filter(found -> index < found.slots().size())
                .map(found -> found.slots().get(index));
    }

    private Optional<Ring.Slot> slotUnderMouseOnScreen() {
        return pointing.hovered
                .get()
                .flatMap(spot -> ring.map(Ring::live).orElse(List.of()).stream()
                        .filter(slot -> distance(slot, spot) <= REACH)
                        .min(Comparator.comparingDouble(slot -> distance(slot, spot))));
    }

    private static double distance(Ring.Slot slot, Pointing.Spot spot) {
        return Math.hypot(slot.x() - spot.x(), slot.y() - spot.y());
    }
}
