/**
 * What the maze commands and the maze editor share: files with errors that a user can act on, and the hand-over of a
 * maze to the DOS program that solves it.
 */
package mode13.app.maze;
