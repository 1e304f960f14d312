package mode13.emulator.core;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** The ports, vectors and halts to stop at, and what has been met. Addresses to stop at are {@link Mark}s. */
public final class Hits {
    public final BitSet ports = new BitSet();
    public final BitSet vectors = new BitSet();
    public boolean halts;

    private final List<Hit> met = new ArrayList<>();
    private final List<Hit> view = Collections.unmodifiableList(met);

    public void add(Hit.Kind kind, int number) {
        met.add(new Hit(kind, number));
    }

    public boolean any() {
        return !met.isEmpty();
    }

    /** A view, which changes as the machine runs. */
    public List<Hit> list() {
        return view;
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
