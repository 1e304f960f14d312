package mode13.debugger.stops;

import java.util.List;
import mode13.debugger.expr.Address;
import mode13.debugger.expr.MachineView;
import mode13.debugger.io.Hex;
import mode13.emulator.core.Hit;

/**
 * A breakpoint or a watchpoint of the user's.
 *
 * @param address where it is. A port or a vector is an offset in segment 0
 */
public record Breakpoint(int id, Hit.Kind kind, Address address, int length, Condition condition, boolean enabled) {
    public Trap trap() {
        return new Trap(kind, address.linear(), length);
    }

    /** Whether it stops before the instruction at an address. */
    public boolean isOn(Address instruction) {
        return trap().equals(Trap.execute(instruction.linear()));
    }

    public boolean isInMemory() {
        return kind != Hit.Kind.PORT && kind != Hit.Kind.INTERRUPT;
    }

    public boolean isMet(List<Hit> hits, MachineView machine) {
        return trap().isSprungBy(hits) && condition.holdsIn(machine);
    }

    public Breakpoint movedTo(Address newAddress) {
        return new Breakpoint(id, kind, newAddress, length, condition, enabled);
    }

    public Breakpoint withEnabled(boolean on) {
        return new Breakpoint(id, kind, address, length, condition, on);
    }

    @Override
    public String toString() {
        String range = address + (length == 1 ? "" : ", " + length + " bytes");
        String what =
                switch (kind) {
                    case EXECUTE -> "breakpoint " + id + " at " + address;
                    case INTERRUPT -> "breakpoint " + id + " at int 0x" + Hex.of(address.offset(), 2);
                    case PORT -> "breakpoint " + id + " at port 0x" + Integer.toHexString(address.offset());
                    case WRITE -> "watchpoint " + id + " on writes to " + range;
                    case READ -> "watchpoint " + id + " on reads of " + range;
                    case HALT -> "breakpoint " + id + " at a halt";
                };
        return what + (condition.text().isEmpty() ? "" : " if " + condition.text()) + (enabled ? "" : " (disabled)");
    }
}
