package mode13.app.window.screen;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import mode13.app.window.model.Link;
import mode13.emulator.keyboard.Key;

/** Passes the keys that the screen gets on to the program. */
final class KeyInput {
    /** All other keys have the same name on both sides. */
    private static final Map<KeyCode, Key> RENAMED = Map.ofEntries(
            Map.entry(KeyCode.ESCAPE, Key.ESC),
            Map.entry(KeyCode.BACK_SPACE, Key.BACKSPACE),
            Map.entry(KeyCode.CONTROL, Key.CTRL),
            Map.entry(KeyCode.PLUS, Key.ADD),
            Map.entry(KeyCode.DIVIDE, Key.SLASH),
            Map.entry(KeyCode.DECIMAL, Key.DELETE),
            Map.entry(KeyCode.KP_UP, Key.UP),
            Map.entry(KeyCode.KP_DOWN, Key.DOWN),
            Map.entry(KeyCode.KP_LEFT, Key.LEFT),
            Map.entry(KeyCode.KP_RIGHT, Key.RIGHT));

    private final Link link;
    private final Set<Key> held = EnumSet.noneOf(Key.class);

    KeyInput(Link link) {
        this.link = link;
    }

    void listenTo(Node screen) {
        screen.setOnKeyPressed(this::press);
        screen.setOnKeyReleased(event -> {
            keyOf(event.getCode()).ifPresent(this::release);
            event.consume();
        });
        // The key's release goes to whatever has the focus then.
        screen.focusedProperty()
                .addListener((unused, old, focused) -> List.copyOf(held).forEach(this::release));
    }

    private void press(KeyEvent event) {
        // Input in the past discards the future, which the first half of a shortcut must not do.
        if (link.moment().isLive() || !event.getCode().isModifierKey()) {
            keyOf(event.getCode()).ifPresent(key -> {
                held.add(key);
                link.session.key(key, true);
            });
        }
        event.consume();
    }

    private void release(Key key) {
        if (held.remove(key)) {
            link.session.key(key, false);
        }
    }

    private static Optional<Key> keyOf(KeyCode code) {
        String name = code.name().replace("NUMPAD", "DIGIT");
        return Optional.ofNullable(RENAMED.get(code))
                .or(() -> Arrays.stream(Key.values())
                        .filter(key -> key.name().equals(name))
                        .findFirst());
    }
}
