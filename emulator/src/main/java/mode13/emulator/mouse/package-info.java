/**
 * The mouse. It tells where on the picture the user points, as a tablet does, so the host's own pointer serves as the
 * program's and is never captured.
 */
package mode13.emulator.mouse;
