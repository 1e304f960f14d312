package mode13.emulator.timer;

import mode13.emulator.core.Board;
import mode13.emulator.core.Clock;
import mode13.emulator.core.PortDevice;
import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;
import mode13.emulator.core.Timed;
import mode13.emulator.pic.Pic;

/** The 8254 interval timer, with port 61h. Counter 0 raises IRQ 0, and counter 2 drives the speaker through 61h. */
public final class Pit implements PortDevice, Stateful, Timed {
    public static final int HERTZ = 1_193_182;
    public static final int IRQ = 0;

    private static final int FIRST_COUNTER = 0x40;
    private static final int CONTROL = 0x43;
    private static final int SYSTEM_PORT = 0x61;
    private static final int READ_BACK = 3;
    private static final int REFRESH_TICKS = 18;

    // The bits of port 61h.
    private static final int GATE = 1;
    private static final int SPEAKER_ON = 2;
    private static final int WRITABLE = 0x0F;
    private static final int REFRESH = 0x10;
    private static final int TONE_HIGH = 0x20;

    /** Hears each change of what the speaker is fed. */
    public interface SpeakerListener {
        void speakerChanged();
    }

    private final Clock clock;
    private final Pic pic;
    private final Counter system = new Counter(Wave.SQUARE, Counter.FULL_COUNT);
    private final Counter tone = new Counter(Wave.SQUARE, 1320);
    private final Counter[] counters = {system, new Counter(Wave.RATE, REFRESH_TICKS), tone};
    private SpeakerListener listener = () -> {};
    private int switches;
    private long nextInterrupt;

    // The last tick that was asked for, and the span of time that it lasts.
    private long lastTick;
    private long tickStart;
    private long tickEnd;

    public Pit(Board board, Pic pic) {
        clock = board.clock;
        this.pic = pic;
        board.ports.attach(FIRST_COUNTER, CONTROL, this);
        board.ports.attach(SYSTEM_PORT, SYSTEM_PORT, this);
        schedule();
    }

    /** The time, in the timer's ticks. Dividing is slow, and {@code in ax, 60h} may ask for each pixel. */
    public long now() {
        if (clock.now() < tickStart || clock.now() >= tickEnd) {
            lastTick = clock.periods(HERTZ);
            tickStart = clock.now();
            tickEnd = clock.timeOf(lastTick + 1, HERTZ);
        }
        return lastTick;
    }

    public boolean willInterrupt() {
        return nextInterrupt != Clock.NEVER;
    }

    public void setSpeakerListener(SpeakerListener newListener) {
        listener = newListener;
    }

    /** What the speaker is fed. */
    public Wave speaker() {
        return (switches & SPEAKER_ON) == 0 ? Wave.LOW : toneOutput();
    }

    private Wave toneOutput() {
        return (switches & GATE) == 0 ? Wave.HIGH : tone.output();
    }

    @Override
    public int read(int port) {
        long tick = now();
        return switch (port) {
            case SYSTEM_PORT ->
                switches
                        | (int) (tick / REFRESH_TICKS % 2) * REFRESH
                        | (toneOutput().isHighAt(tick) ? TONE_HIGH : 0);
            case CONTROL -> 0xFF;
            default -> counters[port - FIRST_COUNTER].read(tick);
        };
    }

    @Override
    public void write(int port, int value) {
        if (port == SYSTEM_PORT) {
            setSwitches(value & WRITABLE);
        } else if (port == CONTROL) {
            control(value);
        } else if (counters[port - FIRST_COUNTER].write(value, now())) {
            changed(counters[port - FIRST_COUNTER]);
        }
    }

    private void setSwitches(int value) {
        int flipped = switches ^ value;
        switches = value;
        if ((flipped & value & GATE) != 0) {
            tone.restart(now());
        }
        if ((flipped & (GATE | SPEAKER_ON)) != 0) {
            listener.speakerChanged();
        }
    }

    private void control(int word) {
        int selected = word >> 6;
        if (selected == READ_BACK) {
            readBack(word);
        } else if ((word & 0x30) == 0) {
            counters[selected].latch(now());
        } else {
            counters[selected].program(word);
            // Intros send counter 0 a control word and too few bytes, and in DOSBox it then keeps its old rate.
            if (counters[selected] == tone) {
                listener.speakerChanged();
            }
        }
    }

    private void readBack(int word) {
        for (int i = 0; i < counters.length; i++) {
            boolean selected = (word & 2 << i) != 0;
            if (selected && (word & 0x20) == 0) {
                counters[i].latch(now());
            }
            if (selected && (word & 0x10) == 0) {
                counters[i].latchStatus(now());
            }
        }
    }

    private void changed(Counter counter) {
        if (counter == tone) {
            listener.speakerChanged();
        } else if (counter == system) {
            long before = nextInterrupt;
            schedule();
            if (nextInterrupt < before) {
                clock.reschedule();
            }
        }
    }

    private void schedule() {
        long end = system.wave().endAfter(now());
        nextInterrupt = end == Clock.NEVER ? Clock.NEVER : clock.timeOf(end, HERTZ);
    }

    @Override
    public long nextEvent() {
        return nextInterrupt;
    }

    @Override
    public void fire() {
        pic.request(IRQ);
        schedule();
    }

    @Override
    public void transfer(State state) {
        for (Counter counter : counters) {
            counter.transfer(state);
        }
        switches = state.value(switches);
        nextInterrupt = state.value(nextInterrupt);
    }
}
