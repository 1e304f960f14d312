package mode13.emulator.vga;

import mode13.emulator.core.Clock;
import mode13.emulator.core.PortDevice;

/**
 * Where the beam is, as port 3DAh tells it. It draws 449 lines 70 times a second. A frame is counted from the end of
 * the picture, so that a look at the screen between two frames sees what a monitor has just shown.
 */
public final class Beam implements PortDevice {
    public static final int FRAMES_PER_SECOND = 70;
    static final int STATUS = 0x3DA;

    private static final int BLANK = 1;
    private static final int RETRACE = 8;

    // Positions are in fifths of a line, of which the last is the horizontal blank.
    private static final int LINE = 5;
    private static final int FRAME = 449 * LINE;
    private static final int RETRACE_START = 12 * LINE;
    private static final int RETRACE_END = 14 * LINE;
    private static final int PICTURE_START = 49 * LINE;
    private static final long HERTZ = (long) FRAME * FRAMES_PER_SECOND;

    private final Clock clock;
    private final Registers registers;

    Beam(Clock clock, Registers registers) {
        this.clock = clock;
        this.registers = registers;
    }

    /** How many frames are complete. */
    public long frame() {
        return clock.periods(FRAMES_PER_SECOND);
    }

    /** The time at which that many frames are complete. */
    public long timeOfFrame(long frame) {
        return clock.timeOf(frame, FRAMES_PER_SECOND);
    }

    @Override
    public int read(int port) {
        registers.expectAttributeIndex();
        int position = (int) (clock.periods(HERTZ) % FRAME);
        if (position < PICTURE_START) {
            return position >= RETRACE_START && position < RETRACE_END ? BLANK | RETRACE : BLANK;
        }
        return position % LINE == LINE - 1 ? BLANK : 0;
    }

    @Override
    public void write(int port, int value) {}

    @Override
    public long steadyUntil(int port) {
        long now = clock.periods(HERTZ);
        if (now % FRAME < PICTURE_START) {
            return alternatesUntil(port);
        }
        return clock.timeOf(now + Math.max(1, LINE - 1 - now % LINE), HERTZ);
    }

    @Override
    public long alternatesUntil(int port) {
        long now = clock.periods(HERTZ);
        int position = (int) (now % FRAME);
        int end = position < RETRACE_START
                ? RETRACE_START
                : position < RETRACE_END ? RETRACE_END : position < PICTURE_START ? PICTURE_START : FRAME;
        return clock.timeOf(now - position + end, HERTZ);
    }
}
