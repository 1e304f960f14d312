/**
 * The one debugger that the terminal, the window and the tests all drive. A {@link mode13.debugger.Debugger} belongs to
 * one thread and moves the machine in both directions; a {@link mode13.debugger.Snapshot} of it can go to any other.
 */
package mode13.debugger;
