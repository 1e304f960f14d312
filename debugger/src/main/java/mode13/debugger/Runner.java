package mode13.debugger;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import mode13.debugger.expr.MachineView;
import mode13.debugger.history.Timeline;
import mode13.debugger.stops.Breakpoint;
import mode13.dos.Dos;
import mode13.emulator.Machine;
import mode13.emulator.core.Clock;
import mode13.emulator.core.Hit;

/** Runs and steps forwards, to the first breakpoint that counts. */
final class Runner {
    private static final int MANY_STEPS = 4096;

    /** How many steps were taken, and how the last ended. */
    record Walk(long steps, Stop stop) {}

    private final Machine machine;
    private final MachineView view;
    private final Timeline timeline;

    Runner(Machine machine, MachineView view, Timeline timeline) {
        this.machine = machine;
        this.view = view;
        this.timeline = timeline;
    }

    /** Whether the program's own code is next, and not the BIOS or the rest of a HLT. Steps end only at such times. */
    boolean isInProgram() {
        return !machine.cpu.isHalted() && !Dos.isFirmware(machine.cpu.pc());
    }

    /** Goes to a time, past all breakpoints. */
    Stop seek(long time) {
        timeline.seek(time);
        return atRest();
    }

    /** With no time to end at, it also ends in a wait for input. */
    Stop run(long until, List<Breakpoint> breakpoints, Goal goal) {
        timeline.traps.arm(breakpoints, goal.traps());
        Predicate<List<Hit>> matter =
                hits -> !goal.traps().isEmpty() || !met(breakpoints, hits).isEmpty();
        long lastBusy = timeline.now();
        while (timeline.now() < until && machine.ending().isEmpty()) {
            List<Hit> hits = timeline.advance(until, matter);
            if (!hits.isEmpty()) {
                List<Breakpoint> met = met(breakpoints, hits);
                if (!met.isEmpty()) {
                    return stopAt(met, breakpoints);
                }
                if (goal.isReached().test(hits)) {
                    break;
                }
            }
            // A second's grace lets a breakpoint on the timer's interrupt be met.
            if (!waitsInVain(until)) {
                lastBusy = timeline.now();
            } else if (timeline.now() - lastBusy > machine.clock.perSecond()) {
                return Stop.WAITING;
            }
        }
        return atRest();
    }

    /** Takes up to so many steps, or those that come before a time. Many are run compiled, and counted by the clock. */
    Walk steps(long most, long until, List<Breakpoint> breakpoints) {
        Goal pause = Math.min(most, until - timeline.now()) > MANY_STEPS ? Goal.LEAVING_PROGRAM : Goal.NONE;
        long steps = 0;
        Stop stop = Stop.DONE;
        while (stop.isDone() && steps < most && timeline.now() < until) {
            if (pause.traps().isEmpty() || !isInProgram()) {
                stop = step(until, breakpoints, pause);
                steps++;
            } else {
                long from = timeline.now();
                stop = run(from + Math.min(most - steps, until - from), breakpoints, pause);
                steps += timeline.now() - from;
                if (stop.isDone() && !isInProgram() && timeline.now() < until) {
                    stop = step(until, breakpoints, pause);
                }
            }
        }
        return new Walk(steps, stop);
    }

    /** Runs one of the program's instructions, with any service that it calls and any halt that it starts. */
    Stop step(long until, List<Breakpoint> breakpoints) {
        return step(until, breakpoints, Goal.NONE);
    }

    /** The goal only keeps its traps set, which is cheaper than setting them again. */
    private Stop step(long until, List<Breakpoint> breakpoints, Goal kept) {
        Stop stop;
        do {
            if (!machine.cpu.isHalted()) {
                stop = run(timeline.now() + 1, breakpoints, kept);
            } else {
                stop = waitsInVain(until) ? Stop.WAITING : run(until, breakpoints, Goal.ANY_INTERRUPT);
            }
        } while (stop.isDone() && !isInProgram() && timeline.now() < until);
        return stop;
    }

    private boolean waitsInVain(long until) {
        return until == Clock.NEVER && machine.isStuck() && !timeline.hasInputsToCome();
    }

    private Stop atRest() {
        return machine.ending().map(Stop::of).orElse(Stop.DONE);
    }

    private List<Breakpoint> met(List<Breakpoint> breakpoints, List<Hit> hits) {
        List<Breakpoint> met = new ArrayList<>();
        for (Breakpoint breakpoint : breakpoints) {
            if (breakpoint.isMet(hits, view)) {
                met.add(breakpoint);
            }
        }
        return met;
    }

    /** What a service reads or writes is the doing of the INT that called it, so the stop comes after its return. */
    private Stop stopAt(List<Breakpoint> met, List<Breakpoint> breakpoints) {
        long hitTime = timeline.now();
        while (Dos.isFirmware(machine.cpu.pc())
                && !machine.cpu.isHalted()
                && machine.ending().isEmpty()
                && met.stream().allMatch(each -> each.trap().watchesMemory())) {
            met.addAll(met(breakpoints, timeline.advance(timeline.now() + 1)));
        }
        return new Stop(Stop.Reason.BREAKPOINT, "", met.stream().distinct().toList(), hitTime);
    }
}
