package mode13.debugger;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import mode13.debugger.expr.MachineView;
import mode13.debugger.io.UserError;
import mode13.debugger.ring.RingDeclaration;
import mode13.debugger.target.Target;

/** The rings that the program came with, and those that the user has declared, which win and outlast a reload. */
final class Rings {
    private final Map<String, RingDeclaration> byName = new LinkedHashMap<>();
    private final Map<String, RingDeclaration> users = new LinkedHashMap<>();

    List<RingDeclaration> all() {
        return List.copyOf(byName.values());
    }

    RingDeclaration define(String text, MachineView machine) {
        RingDeclaration ring = RingDeclaration.parse(text, machine);
        putLast(users, ring);
        putLast(byName, ring);
        return ring;
    }

    void forgetUsers() {
        users.clear();
    }

    /** Starts afresh for a program at its first instruction. The user's rings follow their labels if it has changed. */
    void load(Target target, boolean changed, MachineView machine, Consumer<String> notices) {
        byName.clear();
        for (String text : target.rings()) {
            declare(text, machine, notices, ring -> putLast(byName, ring));
        }
        if (changed) {
            List<RingDeclaration> old = List.copyOf(users.values());
            users.clear();
            old.forEach(each -> declare(each.text(), machine, notices, ring -> putLast(users, ring)));
        }
        users.values().forEach(ring -> putLast(byName, ring));
    }

    /** The last one is the default, and a map would leave a name that it has already in its old place. */
    private static void putLast(Map<String, RingDeclaration> rings, RingDeclaration ring) {
        rings.remove(ring.name());
        rings.put(ring.name(), ring);
    }

    private static void declare(
            String text, MachineView machine, Consumer<String> notices, Consumer<RingDeclaration> declared) {
        try {
            declared.accept(RingDeclaration.parse(text, machine));
        } catch (UserError e) {
            notices.accept("'ring define " + text + "' is ignored: " + e.getMessage());
        }
    }
}
