/**
 * Reads and writes maze files. {@link mode13.maze.format.MazeFile} finds the format from the content and reads what
 * real files contain; {@link mode13.maze.format.Conversion} writes strictly, and says what a format cannot hold.
 */
package mode13.maze.format;
