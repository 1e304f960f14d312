package mode13.debugger.source;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;

/** A program's labels, constants and ranges of data. Labels are offsets in the segment that it is loaded to. */
public final class Symbols {
    public static final Symbols NONE = new Symbols(Map.of(), Map.of(), List.of());

    private final Map<String, Long> values;
    private final NavigableMap<Integer, String> labels = new TreeMap<>();
    private final List<Span> data;

    /** Of several labels at one offset, the last in the map's order is the one that is shown. */
    public Symbols(Map<String, Integer> offsets, Map<String, Long> constants, List<Span> data) {
        values = new HashMap<>(constants);
        offsets.forEach((name, offset) -> {
            values.put(name, (long) offset);
            labels.put(offset, name);
        });
        this.data = List.copyOf(data);
    }

    public OptionalLong value(String name) {
        Long value = values.get(name);
        return value == null ? OptionalLong.empty() : OptionalLong.of(value);
    }

    /** Labels and constants. */
    public Set<String> names() {
        return Collections.unmodifiableSet(values.keySet());
    }

    public NavigableMap<Integer, String> labels() {
        return Collections.unmodifiableNavigableMap(labels);
    }

    public Optional<String> labelAt(int offset) {
        return Optional.ofNullable(labels.get(offset));
    }

    public List<Span> data() {
        return data;
    }
}
