package mode13.debugger;

import java.util.List;
import java.util.function.Predicate;
import mode13.debugger.disasm.Decoded;
import mode13.debugger.expr.MachineView;
import mode13.debugger.stops.Trap;
import mode13.dos.rom.Rom;
import mode13.emulator.core.Hit;
import mode13.emulator.core.Reg;

/** Where a command wants a run to end: traps of its own, and a test of what has sprung. */
record Goal(List<Trap> traps, Predicate<List<Hit>> isReached) {
    static final Goal NONE = new Goal(List.of(), hits -> false);
    static final Goal ANY_INTERRUPT = of(Trap.ANY_INTERRUPT);

    /** The end of the time in which each tick is a step: the way into the BIOS, or a halt. */
    static final Goal LEAVING_PROGRAM = new Goal(
            List.of(new Trap(Hit.Kind.EXECUTE, Rom.START, Rom.SIZE), new Trap(Hit.Kind.HALT, 0, 1)), hits -> true);

    static Goal of(Trap trap) {
        return new Goal(List.of(trap), trap::isSprungBy);
    }

    static Goal anyOf(List<Trap> traps) {
        return new Goal(traps, hits -> traps.stream().anyMatch(trap -> trap.isSprungBy(hits)));
    }

    /** The instruction after this one, but not in a deeper call of the same routine. */
    static Goal after(Decoded instruction, MachineView machine) {
        Trap next = Trap.execute(instruction.next().linear());
        int stack = machine.get(Reg.SP);
        return new Goal(
                List.of(next), hits -> next.isSprungBy(hits) && (!instruction.calls() || isAbove(machine, stack)));
    }

    /** Whether the stack is no deeper than it was at that value of SP. */
    static boolean isAbove(MachineView machine, int stack) {
        return (short) (machine.get(Reg.SP) - stack) >= 0;
    }
}
