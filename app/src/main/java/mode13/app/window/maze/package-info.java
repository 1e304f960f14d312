/**
 * The maze editor, a window for each maze. It borrows the theme, the file dialogs and the emulator from the main
 * window through a {@link mode13.app.window.maze.Workshop}.
 */
package mode13.app.window.maze;
