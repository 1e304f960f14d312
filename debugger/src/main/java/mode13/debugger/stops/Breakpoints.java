package mode13.debugger.stops;

import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import mode13.debugger.expr.Address;
import mode13.debugger.io.UserError;
import mode13.emulator.core.Hit;
import mode13.emulator.core.Memory;

/** The user's breakpoints and watchpoints, by their numbers. */
public final class Breakpoints {
    private final NavigableMap<Integer, Breakpoint> byId = new TreeMap<>();
    private int lastId;

    public Breakpoint add(Hit.Kind kind, Address address, int length, Condition condition) {
        if (length < 1 || length > Memory.SIZE - address.linear()) {
            throw new UserError(length + " bytes at " + address + " are not all in memory");
        }
        Breakpoint breakpoint = new Breakpoint(++lastId, kind, address, length, condition, true);
        byId.put(breakpoint.id(), breakpoint);
        return breakpoint;
    }

    /** Removes the breakpoints on an instruction, or sets one if it has none. */
    public void toggle(Address address) {
        if (!byId.values().removeIf(each -> each.isOn(address))) {
            add(Hit.Kind.EXECUTE, address, 1, Condition.ALWAYS);
        }
    }

    public Breakpoint get(int id) {
        Breakpoint breakpoint = byId.get(id);
        if (breakpoint == null) {
            throw new UserError("there is no breakpoint " + id);
        }
        return breakpoint;
    }

    /** Replaces the one with the same number. */
    public void update(Breakpoint changed) {
        byId.put(get(changed.id()).id(), changed);
    }

    public void delete(int id) {
        byId.remove(get(id).id());
    }

    public void clear() {
        byId.clear();
    }

    public List<Breakpoint> all() {
        return List.copyOf(byId.values());
    }

    public List<Breakpoint> enabled() {
        return byId.values().stream().filter(Breakpoint::enabled).toList();
    }
}
