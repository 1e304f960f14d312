package mode13.debugger;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import mode13.debugger.history.Timeline;
import mode13.debugger.stops.Breakpoint;

/** Goes backwards, by replaying stretches of the past from the latest to the earliest. */
final class Rewinder {
    /** Enough instructions to hold a call of the BIOS. */
    private static final int MARGIN = 64;
    /** A stretch with this many more steps than are wanted is cut down, and not walked to its end. */
    private static final int SURPLUS = 4096;
    /** What is looked for is often near, so a search starts with a short stretch. */
    private static final int FIRST_STRETCH = 1 << 16;

    /** A stop, and the time at which the machine then rests. */
    record Found(long time, Stop stop) {}

    private final Timeline timeline;
    private final Runner runner;

    Rewinder(Timeline timeline, Runner runner) {
        this.timeline = timeline;
        this.runner = runner;
    }

    /** Undoes that many steps. Services and halts take time but are no steps, so it must count them off. */
    Stop back(long steps) {
        long end = timeline.now();
        long left = Math.min(steps, end + 1);
        long span = left + MARGIN;
        boolean overshot = false;
        while (end > 0) {
            long start = Math.max(0, end - span);
            long found = walk(start, end, left + SURPLUS);
            if (found == left + SURPLUS) {
                overshot = true;
                span = Math.max((end - start) / 2, left + MARGIN);
            } else if (found >= left) {
                walk(start, end, found - left);
                return Stop.DONE;
            } else {
                left -= found;
                end = start;
                span = found > 0 ? left + MARGIN : overshot ? span : 8 * span;
            }
        }
        runner.seek(0);
        return Stop.START;
    }

    /** Goes to the program's first instruction from a time on, steps until another time, and counts the steps. */
    private long walk(long start, long end, long most) {
        runner.seek(start);
        timeline.keep();
        Stop stop = runner.isInProgram() ? Stop.DONE : runner.step(end, List.of());
        return stop.isDone() ? runner.steps(most, end, List.of()).steps() : 0;
    }

    /** Finds the n-th last stop that is met by one time and rests before another, and leaves the machine anywhere. */
    Optional<Found> search(List<Breakpoint> breakpoints, long metBy, long before, long n) {
        long left = n;
        long earliest = before;
        long end = breakpoints.isEmpty() ? 0 : metBy;
        long longest = FIRST_STRETCH;
        while (end > 0) {
            long start = Math.max(timeline.checkpointBefore(end), end - longest);
            Deque<Found> stops = lastStops(breakpoints, start, end, earliest, left);
            if (stops.size() == left) {
                return Optional.of(stops.getFirst());
            }
            left -= stops.size();
            earliest = stops.isEmpty() ? earliest : stops.getFirst().time();
            end = start;
            longest = Long.MAX_VALUE;
        }
        return Optional.empty();
    }

    private Deque<Found> lastStops(List<Breakpoint> breakpoints, long start, long end, long before, long most) {
        Deque<Found> stops = new ArrayDeque<>();
        runner.seek(start);
        Stop stop = runner.run(end, breakpoints, Goal.NONE);
        while (stop.reason() == Stop.Reason.BREAKPOINT && timeline.now() < before) {
            if (stops.size() == most) {
                stops.removeFirst();
            }
            stops.addLast(new Found(timeline.now(), stop));
            stop = runner.run(end, breakpoints, Goal.NONE);
        }
        return stops;
    }
}
