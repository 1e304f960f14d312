/**
 * The emulated monitor. It shows the picture, passes keys and the mouse to the program, and in the debugger says who
 * drew a pixel.
 */
package mode13.app.window.screen;
