/**
 * The {@code mode13 maze} commands. They get the terminal, and the commands that start a program, through a
 * {@link mode13.app.cli.maze.Shell}.
 */
package mode13.app.cli.maze;
