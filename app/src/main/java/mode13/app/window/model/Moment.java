package mode13.app.window.model;

import mode13.debugger.Snapshot;
import mode13.debugger.expr.Address;
import mode13.debugger.session.SessionListener.State;

/**
 * What a pane shows.
 *
 * @param before what to compare with, to mark what has just changed
 */
public record Moment(Snapshot now, Snapshot before, State state) {
    public boolean isPaused() {
        return state == State.PAUSED;
    }

    public boolean isInPast() {
        return now.time() < now.furthest;
    }

    /** Whether it is running on from the present, where input costs nothing. In the past it discards the future. */
    public boolean isLive() {
        return !isPaused() && !isInPast();
    }

    public boolean hasChanged(Address address, int size) {
        return now.read(address, size) != before.read(address, size);
    }

    /** Whether another program or another build of it is open than in an earlier moment. */
    public boolean hasOtherProgramThan(Moment earlier) {
        return !now.target.equals(earlier.now.target);
    }

    /** Whether the machine is somewhere else than in an earlier moment, as opposed to only being looked at. */
    public boolean hasMovedSince(Moment earlier) {
        return now.time() != earlier.now.time() || !now.pc().equals(earlier.now.pc()) || hasOtherProgramThan(earlier);
    }
}
