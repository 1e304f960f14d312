package mode13.emulator.core;

/** Emulated time, counted in instructions. The wall clock has no part in it. */
public final class Clock implements Stateful {
    public static final long NEVER = Long.MAX_VALUE;
    public static final int DEFAULT_CYCLES = 100_000;

    private final long perSecond;
    private long now;
    private long deadline;

    /** Takes the speed in instructions per emulated millisecond. */
    public Clock(int cycles) {
        perSecond = cycles * 1000L;
    }

    public long now() {
        return now;
    }

    public void advance(long instructions) {
        now += instructions;
    }

    /** For compiled code, which counts in a local and tells the clock only when a device may look. */
    public void setNow(long time) {
        now = time;
    }

    public long perSecond() {
        return perSecond;
    }

    /** How many whole periods of a frequency have passed by now. */
    public long periods(long hertz) {
        return now / perSecond * hertz + now % perSecond * hertz / perSecond;
    }

    /** The first time at which that many periods of a frequency have passed. */
    public long timeOf(long periods, long hertz) {
        return periods / hertz * perSecond + (periods % hertz * perSecond + hertz - 1) / hertz;
    }

    /** The time that no engine may run past: the next device event, or the end of the run. */
    public long deadline() {
        return deadline;
    }

    public void setDeadline(long time) {
        deadline = time;
    }

    /** Makes the engine return after this instruction. A device calls it when its next event has moved. */
    public void reschedule() {
        deadline = now;
    }

    @Override
    public void transfer(State state) {
        now = state.value(now);
    }
}
