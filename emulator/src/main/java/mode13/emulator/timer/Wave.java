package mode13.emulator.timer;

import mode13.emulator.core.Clock;

/**
 * What one counter of the {@link Pit} does until it is next programmed. Times are in the timer's ticks.
 *
 * @param mode the 8253's mode, 0-5
 * @param end when the present count runs out
 * @param count the length of the present count
 * @param reload the length of each later one
 */
public record Wave(int mode, long end, int count, int reload) {
    public static final Wave LOW = new Wave(0, Clock.NEVER, 1, 1);
    public static final Wave HIGH = new Wave(0, 0, 1, 1);

    static final int RATE = 2;
    static final int SQUARE = 3;

    boolean repeats() {
        return mode == RATE || mode == SQUARE;
    }

    /** When a count next runs out, or {@link Clock#NEVER}. */
    long endAfter(long tick) {
        if (tick < end) {
            return end;
        }
        return repeats() ? tick + reload - (tick - end) % reload : Clock.NEVER;
    }

    int countAt(long tick) {
        return tick < end ? count : reload;
    }

    /** What the counter holds. For a square wave it goes down in twos, once for each half. */
    int valueAt(long tick) {
        int left = (int) ((repeats() ? endAfter(tick) : end) - tick);
        return (mode == SQUARE ? (2 * left - 1) % countAt(tick) + 1 & ~1 : left) & 0xFFFF;
    }

    public boolean isHighAt(long tick) {
        return highTicks(tick, tick + 1) != 0;
    }

    /** For how many ticks of a span the output is high. The one-tick pulses of modes 2, 4 and 5 are left out. */
    public long highTicks(long from, long to) {
        return highSinceEnd(to) - highSinceEnd(from);
    }

    private long highSinceEnd(long tick) {
        long since = tick - end;
        if (mode != SQUARE) {
            return mode < RATE ? Math.max(0, since) : since;
        }
        int half = (countAt(tick) + 1) / 2;
        return since < 0
                ? Math.min(since + count, half) - half
                : since / reload * half + Math.min(since % reload, half);
    }
}
