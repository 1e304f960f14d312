package mode13.debugger.stops;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import mode13.emulator.core.Board;
import mode13.emulator.core.Hit;
import mode13.emulator.core.Mark;

/** The traps that are set on a machine. It changes only those that differ, since compiled code depends on them. */
public final class Traps {
    private final Board board;
    private List<Breakpoint> breakpoints = List.of();
    private List<Trap> others = List.of();
    private List<Trap> standing = List.of();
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
        update();
    }

    /** Sets the traps that stay whatever else is armed. */
    public void setStanding(List<Trap> newStanding) {
        if (!newStanding.equals(standing)) {
            standing = newStanding;
            update();
        }
    }

    private void update() {
        Set<Trap> wanted = new HashSet<>(others);
        wanted.addAll(standing);
        breakpoints.forEach(breakpoint -> wanted.add(breakpoint.trap()));
        List<Trap> gone = armed.stream().filter(trap -> !wanted.contains(trap)).toList();
        gone.forEach(trap -> set(trap, false));
        // One that has gone may have overlapped one that stays.
        Set<Hit.Kind> touched = gone.stream().map(Trap::kind).collect(Collectors.toSet());
        wanted.stream()
                .filter(trap -> !armed.contains(trap) || touched.contains(trap.kind()))
                .forEach(trap -> set(trap, true));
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
            case HALT -> board.hits.halts = on;
            case INTERRUPT -> board.hits.vectors.set(trap.first(), trap.first() + trap.length(), on);
        }
    }
}
