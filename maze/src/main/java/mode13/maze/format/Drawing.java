package mode13.maze.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mode13.maze.Cell;
import mode13.maze.Maze;
import mode13.maze.Route;
import mode13.maze.Spot;
import mode13.maze.Tile;

/** Draws a maze in o---o text. It adds signs for doors, invisible walls and a route, which that format lacks. */
public final class Drawing {
    static final char START = 'S';
    static final char GOAL = 'G';
    static final char DOOR = 'D';
    static final char INVISIBLE = 'I';
    static final char UNKNOWN = '.';
    static final char ROUTE = '*';

    private final Maze maze;
    private final Set<Cell> goals;
    private final Set<Cell> route;

    private Drawing(Maze maze, Route route) {
        this.maze = maze;
        this.goals = new HashSet<>(maze.ends().goals());
        this.route = new HashSet<>(route.cells());
    }

    /** With a line feed after every line. */
    public static String of(Maze maze, Route route) {
        return LineEnds.usualFor(Format.TEXT).join(lines(maze, route, 'o'));
    }

    static List<String> lines(Maze maze, Route route, char post) {
        Drawing drawing = new Drawing(maze, route);
        List<String> lines = new ArrayList<>();
        for (int y = 2 * maze.height(); y >= 0; y--) {
            StringBuilder line = new StringBuilder();
            for (int x = 0; x <= 2 * maze.width(); x++) {
                Spot spot = new Spot(x, y);
                if (spot.isPost()) {
                    line.append(post);
                } else {
                    line.append(spot.isCell() ? drawing.cell(spot.cell()) : drawing.wall(spot));
                }
            }
            lines.add(line.toString());
        }
        return lines;
    }

    private String wall(Spot spot) {
        Tile tile = maze.at(spot);
        char sign =
                switch (tile) {
                    case OPEN -> ' ';
                    case WALL -> '|';
                    case DOOR -> DOOR;
                    case INVISIBLE -> INVISIBLE;
                    case UNKNOWN -> UNKNOWN;
                };
        if (!spot.isHorizontal()) {
            return String.valueOf(sign);
        }
        return tile == Tile.WALL ? "---" : centred(sign, ' ');
    }

    private String cell(Cell cell) {
        if (cell.equals(maze.ends().start())) {
            return centred(START, goals.contains(cell) ? GOAL : ' ');
        }
        return centred(goals.contains(cell) ? GOAL : route.contains(cell) ? ROUTE : ' ', ' ');
    }

    private static String centred(char middle, char right) {
        return new String(new char[] {' ', middle, right});
    }
}
