package mode13.app.window.widgets;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import mode13.app.window.model.Link;
import mode13.app.window.model.Moment;

/** Panes that share a place. Each is built when its tab is first chosen, and only the chosen one is kept live. */
public final class Tabs extends TabPane {
    private final Map<Tab, Supplier<? extends LivePane>> makers = new HashMap<>();
    private final Link link;

    public Tabs(Link link) {
        this.link = link;
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        setMinSize(0, 0);
        getSelectionModel().selectedItemProperty().addListener((unused, old, tab) -> {
            if (getScene() != null) {
                show(link.moment());
            }
        });
    }

    public Tabs add(String name, Supplier<? extends LivePane> maker) {
        Tab tab = new Tab(name);
        makers.put(tab, maker);
        getTabs().add(tab);
        return this;
    }

    /** Brings a tab to the front, and returns its pane. */
    public LivePane choose(String name) {
        getTabs().stream().filter(tab -> tab.getText().equals(name)).forEach(getSelectionModel()::select);
        show(link.moment());
        return chosen();
    }

    public LivePane chosen() {
        Tab tab = getSelectionModel().getSelectedItem();
        if (tab.getContent() == null) {
            tab.setContent(Objects.requireNonNull(makers.get(tab)).get());
        }
        return (LivePane) tab.getContent();
    }

    public void show(Moment moment) {
        chosen().show(moment);
    }
}
