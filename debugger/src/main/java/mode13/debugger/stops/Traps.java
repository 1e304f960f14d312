package mode13.debugger.stops;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mode13.emulator.core.Board;
import mode13.emulator.core.Mark;

/** The traps that are set on a machine. It changes only those that differ, since compiled code depends on them. */
public final class Traps {
    private final Board board;
    private List<Breakpoint> breakpoints = List.of();
    private List<Trap> others = List.of();
    private Set<Trap> armed = Set.of();

    public Traps(Board board) {
        this.board = board;
    }

    public void arm(List<Breakpoint> newBreakpoints, List<Trap> newOthers) {
        if (newBreakpoints.equals(breakpoints) && newOthers.equals(others)) {
            return;
        }
        breakpoints = newBreakpoints;
        others = newOthers;
        Set<Trap> wanted = new HashSet<>(others);
        breakpoints.forEach(breakpoint -> wanted.add(breakpoint.trap()));
        armed.stream().filter(trap -> !wanted.contains(trap)).forEach(trap -> set(trap, false));
        wanted.forEach(trap -> set(trap, true));
        armed = wanted;
    }

    public void disarm() {
        arm(List.of(), List.of());
    }

    private void set(Trap trap, boolean on) {
        switch (trap.kind()) {
            case EXECUTE -> board.memory.mark(trap.first(), trap.length(), Mark.BREAK, on);
            case READ -> board.memory.mark(trap.first(), trap.length(), Mark.WATCH_READ, on);
            case WRITE -> board.memory.mark(trap.first(), trap.length(), Mark.WATCH_WRITE, on);
            case PORT -> board.hits.ports.set(trap.first(), trap.first() + trap.length(), on);
            case INTERRUPT -> board.hits.vectors.set(trap.first(), trap.first() + trap.length(), on);
        }
    }
}
