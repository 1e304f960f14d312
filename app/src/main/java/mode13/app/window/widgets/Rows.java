package mode13.app.window.widgets;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.Skin;
import javafx.scene.control.skin.ListViewSkin;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** A list of rows that can be selected and copied. Only those on view are ever worded, so it can be long and live. */
public final class Rows extends ListView<Integer> {
    private static final KeyCombination COPY = KeyCombination.keyCombination("Shortcut+C");
    /** How many rows to keep on view around one that is revealed. */
    private static final int CONTEXT = 2;

    /** A character's place. */
    public record Position(int row, int column) {}

    private final Flow flow = new Flow();
    private final ContextMenu menu = new ContextMenu();
    private IntFunction<Row> source = index -> new Row();
    private Supplier<List<MenuItem>> menuItems = List::of;
    private int toReveal = -1;

    /** Takes its id, and what to say while it is empty. */
    public Rows(String id, String whenEmpty) {
        setId(id);
        getStyleClass().add("rows");
        setFixedCellSize(RowCell.HEIGHT);
        setCellFactory(list -> new RowCell(this));
        setPlaceholder(Controls.hint(whenEmpty));
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (COPY.match(event)) {
                copy();
            }
        });
        setContextMenu(menu);
        addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> {
            menu.getItems().setAll(menuItems.get());
            menu.getItems().add(Controls.item("Copy", this::copy));
        });
    }

    /** Shows so many rows. The scroll position stays. */
    public void show(int count, IntFunction<Row> rows) {
        source = rows;
        int old = getItems().size();
        if (count < old) {
            getItems().remove(count, old);
        } else if (count > old) {
            getItems().addAll(IntStream.range(old, count).boxed().toList());
        }
        redraw();
    }

    public void show(List<Row> rows) {
        show(rows.size(), rows::get);
    }

    /** Words the rows on view again. */
    public void redraw() {
        flow.cells().forEach(cell -> ((RowCell) cell).redraw());
    }

    public Row row(int index) {
        return index < getItems().size() ? source.apply(index) : new Row();
    }

    /** How many characters fit beside the scroll bar. */
    public int columns() {
        return (int) ((getWidth() - 3 * RowCell.MARGIN) / RowCell.COLUMN);
    }

    public Optional<Integer> selected() {
        return Optional.of(getSelectionModel().getSelectedIndex())
                .filter(index -> index >= 0 && index < getItems().size());
    }

    public int top() {
        IndexedCell<Integer> cell = flow.getFirstVisibleCell();
        return cell == null ? 0 : cell.getIndex();
    }

    /** Scrolls to a row, unless it is well on view. */
    public void reveal(int index) {
        toReveal = index;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        int fit = (int) (getHeight() / RowCell.HEIGHT) - 1;
        if (toReveal >= 0 && fit > 0) {
            flow.layout();
            int context = Math.min(CONTEXT, fit / 4);
            if (toReveal < top() + context || toReveal >= top() + fit - context) {
                flow.scrollToTop(Math.max(0, toReveal - fit / 3));
            }
            toReveal = -1;
        }
    }

    /** The character that the mouse is on, if it is on a row. */
    public Optional<Position> positionOf(MouseEvent event) {
        Node node = event.getPickResult().getIntersectedNode();
        while (node != null && !(node instanceof RowCell)) {
            node = node.getParent();
        }
        if (!(node instanceof RowCell cell) || cell.isEmpty()) {
            return Optional.empty();
        }
        double x = cell.sceneToLocal(event.getSceneX(), event.getSceneY()).getX() - RowCell.MARGIN;
        return Optional.of(new Position(cell.getIndex(), (int) Math.max(0, x / RowCell.COLUMN)));
    }

    /** Calls back for a click of the main button, with the count of clicks in a row. */
    public void onClick(BiConsumer<Position, Integer> handler) {
        addEventHandler(
                MouseEvent.MOUSE_CLICKED,
                event -> positionOf(event)
                        .filter(position -> event.getButton() == MouseButton.PRIMARY)
                        .ifPresent(position -> handler.accept(position, event.getClickCount())));
    }

    /** Calls back with the selected row when a key is pressed. */
    public void onKey(KeyCode key, IntConsumer handler) {
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == key) {
                selected().ifPresent(handler::accept);
                event.consume();
            }
        });
    }

    /** Takes what the context menu offers besides copying. */
    public void setMenu(Supplier<List<MenuItem>> items) {
        menuItems = items;
    }

    private void copy() {
        Controls.copy(getSelectionModel().getSelectedIndices().stream()
                .sorted()
                .map(index -> row(index).toString())
                .collect(Collectors.joining("\n")));
    }

    @Override
    protected Skin<?> createDefaultSkin() {
        return new ListViewSkin<>(this) {
            @Override
            protected VirtualFlow<ListCell<Integer>> createVirtualFlow() {
                return flow;
            }
        };
    }

    /** Opens up which cells are on view. */
    private static final class Flow extends VirtualFlow<ListCell<Integer>> {
        List<ListCell<Integer>> cells() {
            return getCells();
        }
    }
}
