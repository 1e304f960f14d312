package mode13.emulator.crosscheck;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** What one instruction reads from memory or from ports. A device sees each read once, and both engines get it. */
final class Inputs {
    private final IntUnaryOperator source;
    private int[] places = new int[16];
    private int[] values = new int[16];
    private int count;

    Inputs(IntUnaryOperator source) {
        this.source = source;
    }

    void clear() {
        count = 0;
    }

    int read(int place) {
        for (int i = 0; i < count; i++) {
            if (places[i] == place) {
                return values[i];
            }
        }
        if (count == places.length) {
            places = Arrays.copyOf(places, 2 * count);
            values = Arrays.copyOf(values, 2 * count);
        }
        places[count] = place;
        values[count] = source.applyAsInt(place);
        return values[count++];
    }
}
