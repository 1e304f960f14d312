/**
 * A debugger on a thread of its own, for a window. It plays at true speed, takes requests from any thread, and sends
 * snapshots back.
 */
package mode13.debugger.session;
