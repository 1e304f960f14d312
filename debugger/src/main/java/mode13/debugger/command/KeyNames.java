package mode13.debugger.command;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import mode13.debugger.io.UserError;
import mode13.emulator.keyboard.Key;

/** What users call the keys. */
final class KeyNames {
    private static final Map<String, Key> OTHER_NAMES = Map.ofEntries(
            Map.entry("escape", Key.ESC),
            Map.entry("return", Key.ENTER),
            Map.entry("control", Key.CTRL),
            Map.entry("pgup", Key.PAGE_UP),
            Map.entry("pgdn", Key.PAGE_DOWN),
            Map.entry("del", Key.DELETE),
            Map.entry("-", Key.MINUS),
            Map.entry("=", Key.EQUALS),
            Map.entry("[", Key.OPEN_BRACKET),
            Map.entry("]", Key.CLOSE_BRACKET),
            Map.entry(";", Key.SEMICOLON),
            Map.entry("'", Key.QUOTE),
            Map.entry("`", Key.BACK_QUOTE),
            Map.entry("\\", Key.BACK_SLASH),
            Map.entry(",", Key.COMMA),
            Map.entry(".", Key.PERIOD),
            Map.entry("/", Key.SLASH),
            Map.entry("*", Key.MULTIPLY),
            Map.entry("+", Key.ADD));

    private KeyNames() {}

    static Stream<String> all() {
        return Arrays.stream(Key.values()).map(KeyNames::nameOf);
    }

    static Key find(String typed) {
        String name = typed.toLowerCase(Locale.ROOT);
        return Optional.ofNullable(OTHER_NAMES.get(name))
                .or(() -> Arrays.stream(Key.values())
                        .filter(key -> nameOf(key).equals(name.replaceAll("[-_]", "")))
                        .findFirst())
                .orElseThrow(() ->
                        new UserError("no key is called '" + typed + "'; try esc, enter, space, left, f1, a or 7"));
    }

    private static String nameOf(Key key) {
        return key.name().toLowerCase(Locale.ROOT).replace("digit", "").replace("_", "");
    }
}
