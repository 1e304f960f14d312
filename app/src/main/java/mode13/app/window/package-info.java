/**
 * The JavaFX window: a player, with the debugger one key away. This package puts the parts together and holds the menus
 * and keys; {@link mode13.app.window.Window} is the way in.
 */
package mode13.app.window;
