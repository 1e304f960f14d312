/**
 * One maze model for every file format, with its solver and its checks. A maze is a grid of tiles in which cells,
 * walls and posts alternate. All coordinates count from 0 at the south-west corner.
 */
package mode13.maze;
