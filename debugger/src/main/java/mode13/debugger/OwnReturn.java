package mode13.debugger;

import java.util.ArrayList;
import java.util.List;
import mode13.debugger.disasm.Decoded;
import mode13.debugger.expr.Address;
import mode13.debugger.expr.MachineView;
import mode13.debugger.source.Build;
import mode13.debugger.stops.Breakpoint;
import mode13.debugger.stops.Trap;
import mode13.emulator.core.Clock;
import mode13.emulator.core.Hit;
import mode13.emulator.core.Reg;

/**
 * Runs up to the return of the present routine. Intros keep no stack frames, so a return is this routine's own if the
 * stack is no deeper than it was at the start and at any call that the routine has made since.
 *
 * <p>Two kinds of trap each catch all such calls and returns: one on every call and return in the segment, and a watch
 * on the stack above that level. The first is slow where there are many calls, and the second where a loop uses that
 * part of the stack, so they take turns.
 */
final class OwnReturn {
    /** So many stops cost about as much as a change of traps, which recompiles the program. */
    private static final int FIRST_PATIENCE = 1 << 14;

    private final Runner runner;
    private final MachineView machine;
    private final List<Breakpoint> breakpoints;
    private final Runnable tickBack;
    private int level;
    private long stops;

    OwnReturn(Run run, List<Breakpoint> breakpoints, Runnable tickBack) {
        this.breakpoints = breakpoints;
        this.tickBack = tickBack;
        runner = run.runner;
        machine = run.view;
        level = machine.get(Reg.SP);
    }

    /** If the stop is done, the return is the next instruction. */
    Stop runUpTo() {
        List<Trap> callsAndReturns = callsAndReturns();
        for (long patience = FIRST_PATIENCE; ; patience *= 4) {
            long most = patience;
            Stop stop = run(new Goal(callsAndReturns, hits -> !passesInterrupt(hits) && isNext() || ++stops >= most));
            if (!stop.isDone() || isNext()) {
                return stop;
            }
            stop = run(Goal.anyOf(upperStack()));
            if (!stop.isDone()) {
                return stop;
            }
            // A watch springs after the instruction.
            tickBack.run();
            if (isNext()) {
                return stop;
            }
        }
    }

    private Stop run(Goal goal) {
        return runner.run(Clock.NEVER, breakpoints, goal);
    }

    /** An interrupt that has just been taken lifts the level over its frame, or its IRET would pass for the return. */
    private boolean passesInterrupt(List<Hit> hits) {
        boolean taken = Trap.ANY_INTERRUPT.isSprungBy(hits)
                && Goal.isAbove(machine, level)
                && !new Decoded(machine, machine.pc()).interrupts();
        if (taken) {
            level = machine.get(Reg.SP) + 2 & 0xFFFF;
        }
        return taken;
    }

    /** Whether the routine's own return is next. If a call of its own is, that sets the level. */
    private boolean isNext() {
        if (!Goal.isAbove(machine, level) || !runner.isInProgram()) {
            return false;
        }
        Decoded next = new Decoded(machine, machine.pc());
        if (next.calls()) {
            level = machine.get(Reg.SP);
        }
        return next.returns();
    }

    private List<Trap> callsAndReturns() {
        List<Trap> traps = new ArrayList<>(List.of(Trap.ANY_INTERRUPT));
        for (int offset = 0; offset < Address.SEGMENT_BYTES; offset++) {
            Address address = new Address(machine.get(Reg.CS), offset);
            if (machine.peek(address.linear()) != 0) {
                Decoded instruction = new Decoded(machine, address);
                if (instruction.calls() || instruction.returns()) {
                    traps.add(Trap.execute(address.linear()));
                }
            }
        }
        return List.copyOf(traps);
    }

    /** Intros pop past the top of the segment and into the PSP, so the stack ends where the program's bytes begin. */
    private List<Trap> upperStack() {
        int base = new Address(machine.get(Reg.SS), 0).linear();
        List<Trap> traps = new ArrayList<>();
        for (Hit.Kind kind : List.of(Hit.Kind.READ, Hit.Kind.WRITE)) {
            if (level < Build.START) {
                traps.add(new Trap(kind, base + level, Build.START - level));
            } else {
                traps.add(new Trap(kind, base + level, Address.SEGMENT_BYTES - level));
                traps.add(new Trap(kind, base, Build.START));
            }
        }
        return traps;
    }
}
