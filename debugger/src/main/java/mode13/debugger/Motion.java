package mode13.debugger;

import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import mode13.debugger.disasm.Decoded;
import mode13.debugger.expr.Address;
import mode13.debugger.history.Cancellation.Cancelled;
import mode13.debugger.stops.Breakpoint;
import mode13.debugger.stops.Breakpoints;
import mode13.debugger.stops.Trap;
import mode13.emulator.core.Clock;
import mode13.emulator.vga.Beam;
import org.jspecify.annotations.Nullable;

/**
 * The ways to move a run through time. Each returns when the machine is at rest. One that is cancelled stays where it
 * has got to if it was running, and returns to where it began if it was searching or jumping.
 */
public final class Motion {
    private final Run run;
    private final Attribution attribution;
    private final Breakpoints breakpoints;
    private final Observer observer;
    private Stop last = Stop.DONE;
    private @Nullable DoubleSupplier searched;

    Motion(Run run, Breakpoints breakpoints, Observer observer) {
        this.run = run;
        attribution = new Attribution(run);
        this.breakpoints = breakpoints;
        this.observer = observer;
    }

    /** How the last move ended. */
    public Stop last() {
        return last;
    }

    /** Steps over instructions, and over the BIOS and DOS services that the program has not hooked. */
    public Stop step(long count) {
        List<Breakpoint> enabled = breakpoints.enabled();
        return move(() -> run.runner.steps(count, Clock.NEVER, enabled).stop());
    }

    /** Steps over a call, an interrupt, a REP or a LOOP. */
    public Stop next() {
        Decoded instruction = new Decoded(run.view, run.view.pc());
        boolean passes = run.runner.isInProgram() && (instruction.calls() || instruction.repeats());
        return passes ? runTo(Goal.after(instruction, run.view)) : step(1);
    }

    /** Runs until the present routine has returned. */
    public Stop finish() {
        if (!run.runner.isInProgram() || new Decoded(run.view, run.view.pc()).returns()) {
            return step(1);
        }
        OwnReturn search = new OwnReturn(run, breakpoints.enabled(), this::tickBack);
        return move(search::runUpTo).isDone() ? step(1) : last;
    }

    public Stop until(Address address) {
        return runTo(Goal.of(Trap.execute(address.linear())));
    }

    /** Runs to the start of the count-th next frame. */
    public Stop frame(long count) {
        return resume(1, timeOfFrame(count));
    }

    /** Goes to the start of this frame, or from there to the start of the one before. */
    public Stop frameBack() {
        return goTo(timeOfFrame(run.timeline.now() > timeOfFrame(0) || run.timeline.now() == 0 ? 0 : -1));
    }

    /** When the count-th next frame starts. */
    public long timeOfFrame(long count) {
        Beam beam = run.machine.devices.vga.beam;
        return beam.timeOfFrame(beam.frame() + count);
    }

    /** Runs to the count-th stop from here, or to a time, which may be {@link Clock#NEVER}. */
    public Stop resume(long count, long until) {
        List<Breakpoint> enabled = breakpoints.enabled();
        return move(() -> {
            Stop stop = run.runner.run(until, enabled, Goal.NONE);
            for (long i = 1; i < count && stop.reason() == Stop.Reason.BREAKPOINT; i++) {
                stop = run.runner.run(until, enabled, Goal.NONE);
            }
            return stop;
        });
    }

    /** Undoes steps. It passes over breakpoints. */
    public Stop back(long count) {
        return jump(() -> run.rewinder.back(count), towardsStart());
    }

    /** Goes to the count-th earlier stop, or to the start. */
    public Stop reverseContinue(long count) {
        return jump(
                () -> {
                    Rewinder.Found found = run.rewinder
                            .search(breakpoints.enabled(), run.timeline.now(), run.timeline.now(), count)
                            .orElse(new Rewinder.Found(0, Stop.START));
                    run.runner.seek(found.time());
                    return found.stop();
                },
                towardsStart());
    }

    /** Goes to any time, past or future, or to the program's end if that comes first. It passes over breakpoints. */
    public Stop goTo(long time) {
        long from = run.timeline.checkpointBefore(time + 1);
        return jump(() -> run.runner.seek(time), () -> (run.timeline.now() - from) / (time - from + 1.0));
    }

    /** Finds who last wrote a pixel. The machine stays where it is. Throws {@link Cancelled} if it is cancelled. */
    public PixelOrigin pixel(int x, int y) {
        return searching(() -> attribution.pixel(x, y), towardsStart());
    }

    void pulse() {
        if (searched == null) {
            observer.running();
        } else {
            observer.searching(Math.max(0, Math.min(1, searched.getAsDouble())));
        }
    }

    /** As a search, so that a key which comes during the replay does not discard the future. */
    private void tickBack() {
        long time = run.timeline.now() - 1;
        searching(() -> run.timeline.attempt(() -> run.runner.seek(time)), () -> 0);
    }

    private DoubleSupplier towardsStart() {
        double origin = run.timeline.now() + 1.0;
        return () -> 1 - run.timeline.now() / origin;
    }

    private Stop runTo(Goal goal) {
        return move(() -> run.runner.run(Clock.NEVER, breakpoints.enabled(), goal));
    }

    private Stop jump(Supplier<Stop> trip, DoubleSupplier done) {
        return move(() -> searching(() -> run.timeline.attempt(trip), done));
    }

    private <T> T searching(Supplier<T> search, DoubleSupplier done) {
        searched = done;
        try {
            return search.get();
        } finally {
            searched = null;
        }
    }

    private Stop move(Supplier<Stop> trip) {
        try {
            Stop stop = trip.get();
            last = stop.reason() == Stop.Reason.BREAKPOINT ? explained(stop) : stop;
        } catch (Cancelled e) {
            last = Stop.CANCELLED;
        }
        return last;
    }

    private Stop explained(Stop stop) {
        String message = stop.breakpoints().stream().map(Breakpoint::toString).collect(Collectors.joining("; "));
        if (stop.isAtWatchpoint()) {
            message += ": by " + searching(() -> attribution.culprit(stop.hitTime()), towardsStart());
        }
        return new Stop(stop.reason(), message, stop.breakpoints(), stop.hitTime());
    }
}
