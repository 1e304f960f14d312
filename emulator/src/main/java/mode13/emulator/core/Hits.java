package mode13.emulator.core;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** The ports, vectors and halts to stop at, and what has been met. Addresses to stop at are {@link Mark}s. */
public final class Hits {
    public final BitSet ports = new BitSet();
    public final BitSet vectors = new BitSet();
    public boolean halts;

    private final List<Hit> met = new ArrayList<>();

    private Predicate<List<Hit>> filter = hits -> true;

    public void setFilter(Predicate<List<Hit>> newFilter) {
        filter = newFilter;
    }

    /** Whether what has been met passes the filter. If not, it is forgotten. */
    public boolean matter() {
        if (any() && !filter.test(met)) {
            clear();
        }
        return any();
    }

    public void add(Hit.Kind kind, int number) {
        met.add(new Hit(kind, number));
    }

    public boolean any() {
        return !met.isEmpty();
    }

    public List<Hit> list() {
        return List.copyOf(met);
    }

    public void clear() {
        met.clear();
    }

    /** Whether there is a port or a vector to stop at, so that instructions must be looked into. */
    public boolean watchesInstructions() {
        return !ports.isEmpty() || !vectors.isEmpty();
    }

    /** Whether an access of this many bytes touches a port to stop at. */
    public boolean watchesPort(int port, int bytes) {
        int next = ports.nextSetBit(port);
        return next >= 0 && next < port + bytes;
    }
}
