package mode13.debugger.history;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import mode13.emulator.core.Clock;
import mode13.emulator.keyboard.Key;

/** Every input in the order of time, and how many of them the machine has had. */
final class InputLog {
    private record Entry(long time, Input input) {}

    private final List<Entry> entries = new ArrayList<>();
    private int position;

    int position() {
        return position;
    }

    void setPosition(int newPosition) {
        position = newPosition;
    }

    long nextTime() {
        return position < entries.size() ? entries.get(position).time : Clock.NEVER;
    }

    Input next() {
        return entries.get(position++).input;
    }

    /** Adds an input that is still to come, after the others of its time. */
    void add(long time, Input input) {
        int index = entries.size();
        while (index > position && entries.get(index - 1).time > time) {
            index--;
        }
        entries.add(index, new Entry(time, input));
    }

    /** Forgets what is still to come, except that a key which is down will come up. */
    void dropFuture() {
        Set<Key> held = EnumSet.noneOf(Key.class);
        for (Entry entry : entries.subList(0, position)) {
            if (entry.input instanceof Input.KeyChange change) {
                if (change.down()) {
                    held.add(change.key());
                } else {
                    held.remove(change.key());
                }
            }
        }
        List<Entry> future = entries.subList(position, entries.size());
        List<Entry> releases = new ArrayList<>();
        for (Entry entry : future) {
            if (entry.input instanceof Input.KeyChange change && !change.down() && held.remove(change.key())) {
                releases.add(entry);
            }
        }
        future.clear();
        entries.addAll(releases);
    }

    /** When the machine last had such an input. */
    OptionalLong lastTimeOf(Predicate<Input> wanted) {
        return entries.subList(0, position).stream()
                .filter(entry -> wanted.test(entry.input))
                .mapToLong(Entry::time)
                .max();
    }
}
