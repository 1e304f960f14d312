package mode13.debugger;

import java.util.List;
import mode13.debugger.expr.MachineView;
import mode13.debugger.expr.Place;
import mode13.debugger.history.Cancellation;
import mode13.debugger.history.Input;
import mode13.debugger.io.UserError;
import mode13.debugger.ring.RingDeclaration;
import mode13.debugger.source.AssemblyFailed;
import mode13.debugger.stops.Breakpoint;
import mode13.debugger.stops.Breakpoints;
import mode13.debugger.target.Target;
import mode13.debugger.target.Targets;
import mode13.emulator.keyboard.Key;
import mode13.emulator.sound.SoundSink;
import mode13.emulator.vga.Picture;
import org.jspecify.annotations.Nullable;

/**
 * A program under the debugger, and what the user has set up around it. One thread owns it; only its
 * {@link #cancellation} may be used by another. Whatever the user can get wrong is a {@link UserError}.
 */
public final class Debugger implements AutoCloseable {
    public final Breakpoints breakpoints = new Breakpoints();
    public final Cancellation cancellation = new Cancellation();

    private final Observer observer;
    private final Rings rings = new Rings();
    private Hardware hardware;
    private Run run;
    private Motion motion;
    private MemoryCopy memory = MemoryCopy.NONE;
    private @Nullable AssemblyFailed failure;
    private @Nullable SoundSink sound;
    private SourceStamps stamps;
    private boolean profiling;

    public Debugger(Target target, Hardware hardware, Observer observer) {
        this.hardware = hardware;
        this.observer = observer;
        boot(target, true);
        stamps = new SourceStamps(target);
    }

    private void boot(Target target, boolean changed) {
        run = new Run(target, hardware, observer, cancellation, () -> motion.pulse());
        motion = new Motion(run, breakpoints, observer);
        setProfiling(profiling);
        setSound(sound);
        rings.load(target, changed, run.view, observer::notice);
        if (changed) {
            failure = null;
            target.warnings().forEach(warning -> observer.notice(warning.toString()));
        }
    }

    /** The ways to run, step and go back. Ask again after a restart or a reload. */
    public Motion go() {
        return motion;
    }

    public Target target() {
        return run.target;
    }

    /** The live machine. */
    public MachineView view() {
        return run.view;
    }

    /** Everything about this moment, for any thread. */
    public Snapshot snapshot() {
        memory = memory.updatedFrom(run.machine.memory);
        return new Snapshot(run, memory, motion.last(), breakpoints.all(), rings.all(), failure, profiling);
    }

    /** The live machine's picture, which costs less than a snapshot. */
    public Picture picture() {
        return run.machine.devices.vga.picture();
    }

    /** How many instructions make an emulated second. */
    public long perSecond() {
        return run.machine.clock.perSecond();
    }

    /** Whether running on replays what has happened before. */
    public boolean isInPast() {
        return run.timeline.isInPast();
    }

    /** Starts another program. The breakpoints and rings of the last one go. */
    public void open(Target target) {
        breakpoints.clear();
        rings.forgetUsers();
        close();
        boot(target, true);
        stamps = new SourceStamps(target);
    }

    /** Starts the program again, with no history. */
    public void restart() {
        close();
        boot(run.target, false);
    }

    /** The same on another engine. If that cannot be had, all stays as it is. */
    public void restartOn(EngineKind engine) {
        Hardware other = new Hardware(hardware.cycles(), engine, hardware.compile());
        other.build().close();
        hardware = other;
        restart();
    }

    /** Reads the file again and restarts, with the breakpoints at their lines. If that fails, all stays as it is. */
    public void reload() {
        Target old = run.target;
        stamps = new SourceStamps(old);
        Target fresh;
        try {
            fresh = old.file()
                    .map(file -> Targets.open(file, old.program().arguments()))
                    .orElse(old);
        } catch (AssemblyFailed e) {
            failure = e;
            throw e;
        }
        for (Breakpoint breakpoint : breakpoints.all()) {
            if (breakpoint.isInMemory()) {
                breakpoints.update(breakpoint.movedTo(old.follow(breakpoint.address(), fresh)));
            }
        }
        close();
        boot(fresh, true);
    }

    /** Whether the source, or a file that it includes, has been saved since it was last read. */
    public boolean isSourceStale() {
        return stamps.haveChanged();
    }

    /** Takes what follows {@code ring define}. It replaces a ring of the same name. */
    public RingDeclaration defineRing(String text) {
        return rings.define(text, run.view);
    }

    public List<RingDeclaration> rings() {
        return rings.all();
    }

    /** Starts or stops counting how often each instruction runs. */
    public void setProfiling(boolean on) {
        profiling = on;
        run.timeline.setProfiling(on);
    }

    /** Sets who hears the program, from now on and after any restart. A replay is silent. */
    public void setSound(@Nullable SoundSink sink) {
        sound = sink;
        run.timeline.setSound(sink);
    }

    /** Changes a register, a flag or memory. A negative value is stored in two's complement. */
    public void set(Place place, long value) {
        if (value >= 1L << place.bits() || value < -(1L << place.bits() - 1)) {
            throw new UserError(value + " does not fit in " + place.bits() + (place.bits() == 1 ? " bit" : " bits"));
        }
        Input edit;
        if (place instanceof Place.InRegister target) {
            edit = new Input.RegisterEdit(target.register(), (int) value);
        } else if (place instanceof Place.InFlags bits) {
            edit = new Input.FlagsEdit(run.view.flags() & ~bits.mask() | (int) value << bits.shift() & bits.mask());
        } else {
            Place.InMemory memory = (Place.InMemory) place;
            edit = new Input.MemoryEdit(memory.pointer().addressIn(run.view).linear(), memory.size(), (int) value);
        }
        discardFuture();
        run.timeline.edit(edit);
    }

    /** Holds a key down for some emulated milliseconds, from the next instruction on. */
    public void tap(Key key, long millis) {
        press(key);
        run.timeline.schedule(new Input.KeyChange(key, false), millis * hardware.cycles());
    }

    /** Presses a key, from the next instruction on. */
    public void press(Key key) {
        discardFuture();
        run.timeline.schedule(new Input.KeyChange(key, true), 0);
    }

    /** Lets a key go. That is no reason to discard a future, so in the past it comes up at the furthest time. */
    public void release(Key key) {
        run.timeline.schedule(new Input.KeyChange(key, false), run.timeline.furthest() - run.timeline.now());
    }

    /** Points the mouse at a pixel with a set of buttons down, from the next instruction on. */
    public void mouse(int x, int y, int buttons) {
        discardFuture();
        run.timeline.schedule(new Input.MouseChange(x, y, buttons), 0);
    }

    private void discardFuture() {
        if (isInPast()) {
            observer.notice("discarded the future, from time " + run.timeline.now() + " to " + run.timeline.furthest());
            run.timeline.discardFuture();
        }
    }

    @Override
    public void close() {
        run.machine.close();
    }
}
