package mode13.debugger.history;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.function.Supplier;
import mode13.debugger.history.Checkpoints.Moment;
import mode13.debugger.stops.Trap;
import mode13.debugger.stops.Traps;
import mode13.emulator.Ending;
import mode13.emulator.Machine;
import mode13.emulator.core.Clock;
import mode13.emulator.core.Hit;
import mode13.emulator.sound.SoundSink;
import org.jspecify.annotations.Nullable;

/**
 * Moves a machine through time in both directions. The state at a time includes the inputs of that time.
 *
 * <p>Checkpoints are spaced by the work that it took to get from one to the next, not by emulated time, so going back
 * is equally quick in a program that waits and in one that computes. Where they fall is never visible.
 */
public final class Timeline {
    public static final long DEFAULT_LIMIT = 256L << 20;
    private static final long NANOS_BETWEEN_CHECKPOINTS = 10_000_000;
    private static final List<Trap> WATCHING_SCREEN = List.of(ScreenWrites.TRAP);

    public final Traps traps;

    private final Machine machine;
    private final Cancellation cancellation;
    private final Runnable pulse;
    private final Checkpoints checkpoints;
    private final InputLog inputs = new InputLog();
    private final Slices slices;
    private final ScreenWrites screenWrites = new ScreenWrites();
    private @Nullable SoundSink sound;
    private long furthest;
    private long workStart;
    private long workNanos;
    private boolean profiling;

    /** Takes a machine at time 0, the most bytes to keep, and what to call a hundred times a second while it runs. */
    public Timeline(Machine machine, long limit, Cancellation cancellation, Runnable pulse) {
        this.machine = machine;
        this.cancellation = cancellation;
        this.pulse = pulse;
        slices = new Slices(machine);
        traps = new Traps(machine.board);
        checkpoints = new Checkpoints(limit);
        checkpoints.add(new Moment(machine.save(null), 0));
    }

    public long now() {
        return machine.clock.now();
    }

    /** The latest time that has been reached. */
    public long furthest() {
        return furthest;
    }

    /** Whether the next instruction has been run before, so that it must print and sound nothing. */
    public boolean isInPast() {
        return now() < furthest;
    }

    /** Counts each instruction when it first runs, and not again in a replay. */
    public void setProfiling(boolean on) {
        profiling = on;
    }

    /** Sets who hears each sound when it is first made, and not again in a replay. */
    public void setSound(@Nullable SoundSink sink) {
        sound = sink;
    }

    /** A time, no later than now, after which the program is known not to have written a byte. */
    public long latestPossibleWrite(int linear) {
        return screenWrites.latestPossible(linear, now());
    }

    public long bytes() {
        return checkpoints.bytes();
    }

    public boolean hasInputsToCome() {
        return inputs.nextTime() != Clock.NEVER;
    }

    public OptionalLong lastTimeOf(Predicate<Input> wanted) {
        return inputs.lastTimeOf(wanted);
    }

    /** The latest time before this one that is reached with no replay. */
    public long checkpointBefore(long time) {
        return checkpoints.atOrBefore(time - 1).time();
    }

    /** Runs for a few milliseconds at most, towards a time or up to a hit. */
    public List<Hit> advance(long until) {
        return advance(until, hits -> true);
    }

    /** It may pass over hits that do not matter. */
    public List<Hit> advance(long until, Predicate<List<Hit>> matter) {
        cancellation.check();
        long from = now();
        boolean fresh = !isInPast();
        long end = Math.min(Math.min(until, from + slices.length()), inputs.nextTime());
        long began = System.nanoTime();
        List<Hit> hits = fresh ? runFirstTime(end, matter) : replay(Math.min(end, furthest), matter);
        long nanos = System.nanoTime() - began;
        slices.ran(now() - from, nanos);
        if (inputs.nextTime() <= now()) {
            hits = applyInputs(hits);
        }
        workNanos += nanos;
        if (workNanos >= NANOS_BETWEEN_CHECKPOINTS) {
            if (fresh) {
                screenWrites.considerStarting(now(), now() - workStart, workNanos);
            }
            if (checkpoints.atOrBefore(now()).time() <= workStart) {
                keep();
            }
            workStart = now();
            workNanos = 0;
            pulse.run();
        }
        return hits;
    }

    private List<Hit> runFirstTime(long until, Predicate<List<Hit>> matter) {
        traps.setStanding(screenWrites.isOn() ? WATCHING_SCREEN : List.of());
        machine.setProfiling(profiling);
        machine.devices.sound.setSink(sound);
        List<Hit> hits = machine.run(until, screenWrites.isOn() ? matter.or(ScreenWrites.TRAP::isSprungBy) : matter);
        machine.devices.sound.setSink(null);
        furthest = now();
        screenWrites.note(hits, now());
        return hits;
    }

    private List<Hit> replay(long until, Predicate<List<Hit>> matter) {
        traps.setStanding(List.of());
        machine.setProfiling(false);
        return machine.run(until, matter);
    }

    private List<Hit> applyInputs(List<Hit> before) {
        List<Hit> hits = new ArrayList<>(before);
        while (inputs.nextTime() <= now()) {
            int pc = machine.cpu.pc();
            inputs.next().applyTo(machine);
            List<Hit> settling = machine.run(now());
            if (machine.cpu.pc() != pc) {
                // The instruction that was next is next no longer.
                hits.removeIf(hit -> hit.kind() != Hit.Kind.READ && hit.kind() != Hit.Kind.WRITE);
            }
            hits.addAll(settling);
        }
        return hits;
    }

    /** Goes to a time, or to the program's end if that comes first. It passes over hits. */
    public void seek(long time) {
        traps.disarm();
        Moment nearest = checkpoints.atOrBefore(time);
        if (time < now() || nearest.time() > now() || machine.ending().isPresent()) {
            restore(nearest);
        }
        while (now() < time && machine.ending().isEmpty()) {
            advance(time);
        }
    }

    /** Makes a checkpoint here. */
    public void keep() {
        if (machine.ending().isEmpty()) {
            checkpoints.add(here());
        }
    }

    /** Does something that moves in time, and comes back. */
    public <T> T excursion(Supplier<T> trip) {
        Moment origin = here();
        try {
            return trip.get();
        } finally {
            restore(origin);
        }
    }

    /** Does something that moves in time, and comes back only if it is cancelled. */
    public <T> T attempt(Supplier<T> trip) {
        Moment origin = here();
        try {
            return trip.get();
        } catch (Cancellation.Cancelled e) {
            restore(origin);
            throw e;
        }
    }

    private Moment here() {
        return new Moment(machine.save(checkpoints.atOrBefore(now()).state()), inputs.position());
    }

    private void restore(Moment moment) {
        machine.restore(moment.state());
        inputs.setPosition(moment.inputs());
        applyInputs(List.of());
        workStart = now();
        workNanos = 0;
    }

    /** Makes now the furthest time. It must come before any new input. */
    public void discardFuture() {
        if (isInPast()) {
            inputs.dropFuture();
            checkpoints.dropAfter(now());
            screenWrites.dropAfter(now());
            furthest = now();
        }
    }

    /** Changes the machine now. After a failure, it stands before the instruction that failed again. */
    public void edit(Input input) {
        if (machine.ending().orElse(null) instanceof Ending.Failed) {
            seek(now());
        }
        inputs.add(now(), input);
        applyInputs(List.of());
    }

    /** Logs an input for a run to meet, so that the interrupt which it raises can stop that run. */
    public void schedule(Input input, long delay) {
        inputs.add(now() + 1 + delay, input);
    }
}
