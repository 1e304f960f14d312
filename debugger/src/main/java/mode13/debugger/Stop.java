package mode13.debugger;

import java.util.List;
import mode13.debugger.stops.Breakpoint;
import mode13.emulator.Ending;

/**
 * Why the machine has come to rest.
 *
 * @param message a line for the user, which is empty when the command simply did what it was asked
 * @param breakpoints those that were met
 * @param hitTime when they were met, which for an access by the BIOS is before its return
 */
public record Stop(Reason reason, String message, List<Breakpoint> breakpoints, long hitTime) {
    static final Stop DONE = new Stop(Reason.DONE, "");
    static final Stop WAITING = new Stop(Reason.WAITING, "the program is in a wait that only input can end");
    static final Stop START = new Stop(Reason.START, "reached the start of the program");
    static final Stop CANCELLED = new Stop(Reason.CANCELLED, "cancelled");

    /** The kinds of stop. */
    public enum Reason {
        DONE,
        BREAKPOINT,
        EXITED,
        FAILED,
        WAITING,
        START,
        CANCELLED
    }

    private Stop(Reason reason, String message) {
        this(reason, message, List.of(), 0);
    }

    static Stop of(Ending ending) {
        return ending instanceof Ending.Exited exited
                ? new Stop(Reason.EXITED, "exited with code " + exited.code())
                : new Stop(Reason.FAILED, ((Ending.Failed) ending).reason());
    }

    public boolean isDone() {
        return reason == Reason.DONE;
    }

    boolean isAtWatchpoint() {
        return breakpoints.stream().anyMatch(breakpoint -> breakpoint.trap().watchesMemory());
    }
}
