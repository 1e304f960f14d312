package mode13.debugger;

import mode13.dos.Host;

/**
 * Hears from a debugger, on the debugger's thread: the program's text the first time that it is printed, notices, and
 * how long commands are getting on.
 */
public interface Observer extends Host {
    /** Called many times a second during a long run. It may take a snapshot and send keys. */
    default void running() {}

    /** Called many times a second during a long search or jump in time, with the part that is done, from 0 to 1. */
    default void searching(double done) {}
}
