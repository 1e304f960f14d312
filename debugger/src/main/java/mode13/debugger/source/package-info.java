/**
 * What is known of a program besides its bytes: its labels, and which source line made which bytes. It comes from the
 * listing and the map that NASM writes.
 */
package mode13.debugger.source;
