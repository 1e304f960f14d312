package mode13.app.window.widgets;

import java.util.List;
import java.util.Locale;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** Something that the user can do, with the key that does it. Menus and tooltips both show that key. */
public record Action(String name, KeyCombination key, Runnable effect) {
    /** Takes a key such as "Shift+F11". */
    public Action(String name, String key, Runnable effect) {
        this(name, KeyCombination.keyCombination(key), effect);
    }

    /** Does the action that a key stands for, if there is one, and then lets nothing else have the key. */
    public static void press(List<Action> actions, KeyEvent event) {
        actions.stream().filter(action -> action.key().match(event)).findFirst().ifPresent(action -> {
            event.consume();
            action.effect().run();
        });
    }

    public MenuItem item() {
        MenuItem item = Controls.item(name, effect);
        item.setAccelerator(key);
        return item;
    }

    /** A menu item with a tick, for an action that flips a setting. */
    public MenuItem item(ObservableBooleanValue ticked) {
        CheckMenuItem item = new CheckMenuItem(name);
        item.setAccelerator(key);
        item.setSelected(ticked.get());
        ticked.addListener((unused, old, on) -> item.setSelected(on));
        item.setOnAction(event -> effect.run());
        return item;
    }

    /** Its id is the name in lower case, with dashes. */
    public Button button(Icon icon) {
        Button button = Controls.iconButton(icon, tip(), effect);
        button.setId(name.toLowerCase(Locale.ROOT).replace(' ', '-'));
        return button;
    }

    public String tip() {
        return name + " (" + key.getDisplayText() + ")";
    }
}
