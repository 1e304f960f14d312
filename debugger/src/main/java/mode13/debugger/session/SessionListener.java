package mode13.debugger.session;

import java.util.function.Supplier;
import mode13.debugger.Snapshot;
import mode13.debugger.command.Console;
import mode13.dos.Host;
import mode13.emulator.vga.Picture;

/** Hears from a session, on the session's thread: snapshots, the program's text, and the results of typed commands. */
public interface SessionListener extends Host, Console {
    /** What the machine is doing. */
    enum State {
        PAUSED,
        PLAYING,
        /** A long command is running flat out. */
        BUSY
    }

    /** Comes after every request, and up to about a hundred times a second while the machine runs. */
    void update(Snapshot snapshot, State state);

    /** A long search has done this part, from 0 to 1. The next {@link #update} means that it is over. */
    void searching(double done);

    /** A request has failed: with a user error, whose message is for the user, or with a fault of mode13's own. */
    void failed(RuntimeException failure);

    /** The user has typed {@code quit}. */
    default void quit() {}

    /** Comes for every frame that is played, for a recording. The picture can be had during the call only. */
    default void framePlayed(Supplier<Picture> picture) {}
}
