/**
 * What the window knows: the latest moment of the machine, what has been said, and the user's settings. The link
 * carries a session's news over to the JavaFX thread, so that no pane ever touches the machine.
 */
package mode13.app.window.model;
