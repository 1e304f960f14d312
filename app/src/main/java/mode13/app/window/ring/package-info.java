/**
 * The ring inspector. It draws a ring buffer as a ring, in the colours that its entries have on the screen, and lists
 * them beside it.
 */
package mode13.app.window.ring;
