package mode13.debugger.history;

import java.util.List;
import mode13.debugger.stops.Trap;
import mode13.emulator.core.Hit;
import mode13.emulator.vga.Vga;

/**
 * Notes when each byte of the screen was last written, so that a search for a pixel's writer can pass over the time
 * since. Each write then stops the machine, so it does so only for a program that mostly waits and seldom draws, which
 * is also the kind whose pixels grow old. A program that draws much pays for one short trial, ever more rarely.
 */
final class ScreenWrites {
    static final Trap TRAP = new Trap(Hit.Kind.WRITE, Vga.WINDOW, Vga.WINDOW_SIZE);

    /** No engine runs this many instructions a nanosecond, so a program that does has been waiting. */
    private static final int WAITING_SPEED = 8;
    /** A program may stop the machine once in this many instructions, on average. */
    private static final long TIME_PER_STOP = 50_000;

    private static final long STOPS_IN_A_BURST = 2000;

    /** No write to a byte came after its entry. That holds for the time from {@link #since}. */
    private final long[] latest = new long[Vga.WINDOW_SIZE];

    private boolean on;
    private long since;
    private long paidUntil;
    private long nextTrial;

    boolean isOn() {
        return on;
    }

    /** Takes how fast a stretch that ends now has been run for the first time. */
    void considerStarting(long now, long instructions, long nanos) {
        if (!on && now >= nextTrial && instructions > WAITING_SPEED * nanos) {
            on = true;
            since = now;
            paidUntil = now;
        }
    }

    void note(List<Hit> hits, long now) {
        if (!on || !TRAP.isSprungBy(hits)) {
            return;
        }
        for (Hit hit : hits) {
            if (TRAP.isSprungBy(hit)) {
                latest[hit.number() - Vga.WINDOW] = now;
            }
        }
        paidUntil = Math.max(paidUntil, now) + TIME_PER_STOP;
        if (paidUntil - now > STOPS_IN_A_BURST * TIME_PER_STOP) {
            on = false;
            nextTrial = 2 * now;
        }
    }

    /** Entries from the discarded future stay: they are too late, which is safe. */
    void dropAfter(long time) {
        since = Math.min(since, time);
        paidUntil = time;
    }

    long latestPossible(int linear, long now) {
        boolean known = on && TRAP.isSprungBy(new Hit(Hit.Kind.WRITE, linear));
        return known ? Math.min(now, Math.max(since, latest[linear - Vga.WINDOW])) : now;
    }
}
