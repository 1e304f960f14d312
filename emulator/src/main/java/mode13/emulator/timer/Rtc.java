package mode13.emulator.timer;

import java.time.LocalDateTime;
import mode13.emulator.core.Board;
import mode13.emulator.core.Clock;
import mode13.emulator.core.PortDevice;
import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;

/** The real-time clock. Every run starts at noon on 1 January 2000, so that it is the same on every day. */
public final class Rtc implements PortDevice, Stateful {
    public static final int START_HOUR = 12;

    private static final int INDEX = 0x70;
    private static final int DATA = 0x71;

    private final Clock clock;
    private int index;

    public Rtc(Board board) {
        clock = board.clock;
        board.ports.attach(INDEX, DATA, this);
    }

    public LocalDateTime now() {
        return LocalDateTime.of(2000, 1, 1, START_HOUR, 0).plusSeconds(clock.periods(1));
    }

    /** When {@link #now} next changes. */
    public long nextSecond() {
        return clock.timeOf(clock.periods(1) + 1, 1);
    }

    /** A number of up to four digits in binary-coded decimal. */
    public static int bcd(int number) {
        return number == 0 ? 0 : bcd(number / 10) << 4 | number % 10;
    }

    @Override
    public int read(int port) {
        if (port == INDEX) {
            return 0xFF;
        }
        return switch (index) {
            case 0x00 -> bcd(now().getSecond());
            case 0x02 -> bcd(now().getMinute());
            case 0x04 -> bcd(now().getHour());
            case 0x06 -> now().getDayOfWeek().getValue() % 7 + 1;
            case 0x07 -> bcd(now().getDayOfMonth());
            case 0x08 -> bcd(now().getMonthValue());
            case 0x09 -> bcd(now().getYear() % 100);
            case 0x32 -> bcd(now().getYear() / 100);
            // The status registers: running, 24 hours in BCD, battery good.
            case 0x0A -> 0x26;
            case 0x0B -> 0x02;
            case 0x0D -> 0x80;
            default -> 0;
        };
    }

    @Override
    public void write(int port, int value) {
        if (port == INDEX) {
            index = value & 0x7F;
        }
    }

    @Override
    public long steadyUntil(int port) {
        return nextSecond();
    }

    @Override
    public void transfer(State state) {
        index = state.value(index);
    }
}
