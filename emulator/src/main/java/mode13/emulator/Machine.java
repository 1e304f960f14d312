package mode13.emulator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import mode13.emulator.core.Activity;
import mode13.emulator.core.Board;
import mode13.emulator.core.Breaks;
import mode13.emulator.core.CannotGoOn;
import mode13.emulator.core.Clock;
import mode13.emulator.core.Cpu;
import mode13.emulator.core.Engine;
import mode13.emulator.core.Firmware;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Hit;
import mode13.emulator.core.Memory;
import mode13.emulator.core.Stateful;
import mode13.emulator.core.Timed;
import org.jspecify.annotations.Nullable;

/**
 * A PC without its software. One thread owns it.
 *
 * <p>Between runs it is always settled: the device events and the hardware interrupt that are due at its time have
 * happened. So a time names one state, however the run came to stop there.
 */
public final class Machine implements AutoCloseable {
    public final Board board;
    public final Cpu cpu;
    public final Memory memory;
    public final Clock clock;
    public final Devices devices;

    private final Engine engine;
    private final IdleLoops idleLoops;
    private final Breaks breaks;
    private final List<Stateful> parts = new ArrayList<>();

    private @Nullable Ending ending;
    private boolean skipsIdleLoops = true;

    /** Takes the speed in instructions per emulated millisecond, and the engine's constructor. */
    public Machine(int cycles, Function<Board, Engine> engineFor) {
        board = new Board(cycles);
        cpu = board.cpu;
        memory = board.memory;
        clock = board.clock;
        devices = new Devices(board);
        engine = engineFor.apply(board);
        idleLoops = new IdleLoops(board);
        breaks = board.breaks;
        parts.addAll(List.of(clock, cpu, memory));
        parts.addAll(devices.stateful());
    }

    public void install(Firmware firmware) {
        board.services.install(firmware);
        parts.add(firmware);
    }

    /**
     * Runs until a time, the program's end or a breakpoint or watchpoint, whichever comes first. A breakpoint at the
     * starting point does not count, and one at the end does.
     *
     * @return what it stopped at, if anything
     */
    public List<Hit> run(long until) {
        return run(until, hits -> true);
    }

    /**
     * Runs on past the hits that do not matter, which is quicker than stopping. It does not ask about those at the end,
     * nor in the passes of an idle loop that it skips, so a test that looks at the time must tell the {@link Activity}.
     */
    public List<Hit> run(long until, Predicate<List<Hit>> matter) {
        board.hits.clear();
        board.hits.setFilter(matter);
        idleLoops.forget();
        clock.reschedule();
        try {
            if (ending == null && settle(until)) {
                breaks.check();
            }
            while (clock.now() < until && ending == null && !board.hits.matter()) {
                boolean followed = advance();
                if (ending != null) {
                    break;
                }
                boolean interrupted = settle(until);
                breaks.check();
                if (followed && !interrupted && !(clock.now() < until ? board.hits.matter() : board.hits.any())) {
                    long beforeSkip = clock.now();
                    idleLoops.followed();
                    if (settle(until) || clock.now() != beforeSkip) {
                        breaks.check();
                    }
                }
            }
        } catch (CannotGoOn e) {
            ending = new Ending.Failed(String.valueOf(e.getMessage()));
        }
        return board.hits.list();
    }

    /** Says whether the idle-loop search followed what it ran. */
    private boolean advance() {
        if (cpu.isHalted()) {
            idleLoops.halted();
            clock.advance(clock.deadline() - clock.now());
            return false;
        }
        boolean followed = skipsIdleLoops && idleLoops.follows();
        if (board.services.isAt(cpu.pc())) {
            board.services.serve();
        } else if (followed) {
            engine.step();
        } else {
            engine.advance();
        }
        return followed;
    }

    /** Fires the events that are due and takes a waiting interrupt. Says whether there was one. */
    private boolean settle(long until) {
        if (clock.now() >= clock.deadline()) {
            long next = until;
            for (Timed device : devices.timed()) {
                while (device.nextEvent() <= clock.now()) {
                    device.fire();
                    board.activity.act();
                }
                next = Math.min(next, device.nextEvent());
            }
            clock.setDeadline(next);
        }
        if (!cpu.interruptWaits() || board.inShadow()) {
            return false;
        }
        idleLoops.forget();
        board.raise(devices.pic.acknowledge());
        return true;
    }

    /** Whether the last run ended in a wait that nothing but the user's input could end. */
    public boolean isStuck() {
        boolean timerCanInterrupt = cpu.get(Flag.IF) && devices.timerCanInterrupt();
        boolean timerRunsProgram = timerCanInterrupt && board.services.timerIsHooked();
        boolean sleeps = cpu.isHalted() && (!timerCanInterrupt || board.services.isAt(cpu.pc()));
        return (sleeps || idleLoops.isEndless()) && !timerRunsProgram;
    }

    /** See {@link Engine#longestSlice}. */
    public long longestSlice() {
        return engine.longestSlice();
    }

    public void exit(int code) {
        ending = new Ending.Exited(code);
        clock.reschedule();
    }

    public Optional<Ending> ending() {
        return Optional.ofNullable(ending);
    }

    /** Turns the counting of instructions on or off. */
    public void setProfiling(boolean on) {
        board.profile.setOn(on);
    }

    /** How often the instruction at a linear address has run while counting was on. */
    public long executions(int address) {
        return board.profile.count(address);
    }

    /** Skipping changes nothing but speed. Tests turn it off to show that. */
    public void setSkipsIdleLoops(boolean on) {
        skipsIdleLoops = on;
    }

    /** Saves the state, and shares unchanged pages with an earlier checkpoint if one is given. */
    public Checkpoint save(@Nullable Checkpoint earlier) {
        return new Checkpoint(clock.now(), ending, parts, earlier);
    }

    /** Goes to a saved state. Breakpoints and watchpoints stay as they are. */
    public void restore(Checkpoint checkpoint) {
        checkpoint.restore(parts);
        ending = checkpoint.ending();
        memory.invalidateCode();
        idleLoops.forget();
    }

    @Override
    public void close() {
        engine.close();
    }
}
