package mode13.emulator.jvm;

import mode13.emulator.core.Memory;

/** Remembers which bytes of code the program has changed, and which it never leaves alone. */
final class Patches {
    private static final int RESTLESS = 16;

    private final byte[] counts = new byte[Memory.SIZE];

    void note(int address) {
        counts[address] = (byte) Math.max(counts[address], 1);
    }

    /** The change threw away compiled code that had not paid for itself. */
    void noteCostly(int address) {
        counts[address] = (byte) Math.min(counts[address] + 1, RESTLESS);
    }

    boolean isPatched(int address) {
        return counts[address] > 0;
    }

    boolean isRestless(int address) {
        return counts[address] == RESTLESS;
    }
}
