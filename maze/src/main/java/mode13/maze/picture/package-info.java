/**
 * Pictures of mazes. {@link mode13.maze.picture.Figure} lays a maze out once as lines, boxes and words, and the SVG
 * writer, the PNG writer and the editor each only paint those.
 */
package mode13.maze.picture;
