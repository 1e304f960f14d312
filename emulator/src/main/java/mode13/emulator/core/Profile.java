package mode13.emulator.core;

import java.util.Arrays;

/** How often the instruction at each linear address has run, while counting was on. A REP counts each iteration. */
public final class Profile {
    private long[] counts = {};
    private boolean on;

    public boolean isOn() {
        return on;
    }

    public void setOn(boolean counting) {
        on = counting;
        if (on && counts.length == 0) {
            counts = new long[Memory.SIZE];
        }
    }

    public void add(int address, long times) {
        if (on) {
            counts[address] += times;
        }
    }

    public long count(int address) {
        return address < counts.length ? counts[address] : 0;
    }

    public void clear() {
        Arrays.fill(counts, 0);
    }
}
