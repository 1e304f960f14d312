/**
 * The program's text: its source and its disassembly. Both have the same margin for breakpoints, the next instruction
 * and the profile.
 */
package mode13.app.window.code;
