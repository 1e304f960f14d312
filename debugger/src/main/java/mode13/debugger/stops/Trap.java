package mode13.debugger.stops;

import java.util.List;
import mode13.emulator.core.Hit;

/** A range of linear addresses, ports or vectors at which the machine stops. */
public record Trap(Hit.Kind kind, int first, int length) {
    public static final Trap ANY_INTERRUPT = new Trap(Hit.Kind.INTERRUPT, 0, 256);

    public static Trap execute(int linear) {
        return new Trap(Hit.Kind.EXECUTE, linear, 1);
    }

    /** Whether it stops after an access to memory, and not before an instruction. */
    public boolean watchesMemory() {
        return kind == Hit.Kind.READ || kind == Hit.Kind.WRITE;
    }

    public boolean isSprungBy(Hit hit) {
        return hit.kind() == kind && hit.number() >= first && hit.number() < first + length;
    }

    public boolean isSprungBy(List<Hit> hits) {
        for (Hit hit : hits) {
            if (isSprungBy(hit)) {
                return true;
            }
        }
        return false;
    }
}
