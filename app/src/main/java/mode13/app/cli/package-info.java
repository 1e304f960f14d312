/**
 * The command line: running a program with or without a window, the debugger in a terminal, and the download. A
 * headless run loads nothing that it does not need, because its start-up time counts.
 */
package mode13.app.cli;
