/**
 * Breakpoints and watchpoints. Each is a trap that the machine checks for as it runs, compiled or not, and perhaps a
 * condition that the debugger checks when the trap has sprung.
 */
package mode13.debugger.stops;
