/**
 * The debugger's smaller panes, one to a file. Each shows a moment, marks what has changed since the one before, and
 * sends any edit to the session.
 */
package mode13.app.window.panes;
