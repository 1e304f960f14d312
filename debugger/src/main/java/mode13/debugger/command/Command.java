package mode13.debugger.command;

import java.util.List;
import java.util.function.Consumer;

/**
 * A command.
 *
 * @param names its name, then any short forms
 * @param syntax what follows the name
 */
record Command(List<String> names, String syntax, String help, Consumer<Arguments> action) {
    /** Takes the names with spaces between them. */
    Command(String names, String syntax, String help, Consumer<Arguments> action) {
        this(List.of(names.split(" ")), syntax, help, action);
    }

    String name() {
        return names.get(0);
    }

    String usage() {
        return (name() + " " + syntax).strip();
    }
}
