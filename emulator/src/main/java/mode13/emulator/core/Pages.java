package mode13.emulator.core;

import java.util.Arrays;

/** Copies of memory in pieces, so that a later copy can share the pieces that have not changed. */
public final class Pages {
    public static final int SIZE = 4096;

    private Pages() {}

    /** The page that starts at an index: the earlier one if that is the same, and else a new copy. */
    public static byte[] copy(byte[] bytes, int from, byte[] earlier) {
        int to = Math.min(from + SIZE, bytes.length);
        return Arrays.equals(earlier, 0, earlier.length, bytes, from, to)
                ? earlier
                : Arrays.copyOfRange(bytes, from, to);
    }
}
