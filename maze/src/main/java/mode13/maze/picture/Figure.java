package mode13.maze.picture;

import java.util.List;
import java.util.function.Predicate;
import mode13.maze.Cell;
import mode13.maze.Maze;
import mode13.maze.Route;
import mode13.maze.Spot;
import mode13.maze.Tile;

/** A maze and a route laid out on a page, with numbered rows and columns and a caption. A cell is 1 wide. */
public record Figure(Maze maze, Route route, String caption) {
    /** Up to this many cells on a side, every row and column has its number. */
    private static final int ALL_NUMBERED = 32;

    /** What a letter's width is at most, as a part of its size. */
    private static final double LETTER_WIDTH = 0.62;

    private static final double CLEAR_OF_LETTER = 0.4;

    public double width() {
        return maze.width() + 2 * margin();
    }

    public double height() {
        return maze.height() + (caption.isEmpty() ? 2 : 2.8) * margin();
    }

    /** Grows with the maze, so that the words in it stay legible on a page. */
    private double margin() {
        return Math.max(1, Math.max(maze.width(), maze.height()) / (double) ALL_NUMBERED);
    }

    /** Where a column of spots lies on the page. */
    public double x(int spotX) {
        return margin() + spotX / 2.0;
    }

    public double y(int spotY) {
        return margin() + maze.height() - spotY / 2.0;
    }

    /** The place under a point of the page, in the coordinates of spots. */
    public double spotX(double x) {
        return 2 * (x - x(0));
    }

    public double spotY(double y) {
        return 2 * (y(0) - y);
    }

    public void paint(Painter painter) {
        List<Cell> start = List.of(maze.ends().start());
        List<Spot> spots = maze.spots();
        for (Ink ink : Ink.values()) {
            painter.use(ink);
            switch (ink) {
                case START -> start.forEach(cell -> fill(painter, cell.spot()));
                case GOAL -> maze.ends().goals().forEach(cell -> fill(painter, cell.spot()));
                case FILLED -> dots(painter, spots, spot -> spot.isCell() && maze.at(spot) != Tile.OPEN);
                case UNKNOWN -> walls(painter, Tile.UNKNOWN);
                case INVISIBLE -> walls(painter, Tile.INVISIBLE);
                case DOOR -> spots.forEach(spot -> door(painter, spot));
                case POST -> dots(painter, spots, spot -> spot.isPost() && maze.at(spot) != Tile.WALL);
                case WALL -> walls(painter, Tile.WALL);
                case ROUTE -> route(painter);
                case MARK -> marks(painter);
                case LEGEND -> legend(painter);
            }
        }
    }

    private void dots(Painter painter, List<Spot> spots, Predicate<Spot> where) {
        spots.stream().filter(where).forEach(spot -> painter.line(x(spot.x()), y(spot.y()), x(spot.x()), y(spot.y())));
    }

    private void fill(Painter painter, Spot cell) {
        painter.box(x(cell.x() - 1), y(cell.y() + 1), 1, 1);
    }

    /** A short thick bar with a gap at each end, which tells it from a wall in black and white too. */
    private void door(Painter painter, Spot spot) {
        if (spot.isWall() && maze.at(spot) == Tile.DOOR) {
            double across = spot.isHorizontal() ? 0.22 : 0;
            double down = spot.isHorizontal() ? 0 : 0.22;
            painter.line(x(spot.x()) - across, y(spot.y()) - down, x(spot.x()) + across, y(spot.y()) + down);
        }
    }

    /** One line for each straight stretch, and a dot for each post that stands alone. */
    private void walls(Painter painter, Tile tile) {
        for (int y = 0; y <= 2 * maze.height(); y += 2) {
            for (int x = 0; x <= 2 * maze.width(); x += 2) {
                boolean fromWest = is(x - 1, y, tile);
                boolean fromSouth = is(x, y - 1, tile);
                int east = x;
                while (!fromWest && is(east + 1, y, tile)) {
                    east += 2;
                }
                int north = y;
                while (!fromSouth && is(x, north + 1, tile)) {
                    north += 2;
                }
                boolean alone = tile == Tile.WALL && is(x, y, tile) && !fromWest && !fromSouth && north == y;
                if (east > x || alone) {
                    painter.line(x(x), y(y), x(east), y(y));
                }
                if (north > y) {
                    painter.line(x(x), y(y), x(x), y(north));
                }
            }
        }
    }

    private boolean is(int x, int y, Tile tile) {
        return maze.at(new Spot(x, y)) == tile;
    }

    /** One line for each straight stretch. It stops short of the letters at its ends. */
    private void route(Painter painter) {
        List<Cell> cells = route.cells();
        int last = cells.size() - 1;
        int corner = 0;
        for (int i = 1; i <= last; i++) {
            Spot from = cells.get(corner).spot();
            if (i < last
                    && (cells.get(i + 1).x() == cells.get(corner).x()
                            || cells.get(i + 1).y() == cells.get(corner).y())) {
                continue;
            }
            Spot to = cells.get(i).spot();
            double across = CLEAR_OF_LETTER * Integer.signum(to.x() - from.x());
            double down = CLEAR_OF_LETTER * Integer.signum(from.y() - to.y());
            painter.line(
                    x(from.x()) + (corner == 0 ? across : 0),
                    y(from.y()) + (corner == 0 ? down : 0),
                    x(to.x()) - (i == last ? across : 0),
                    y(to.y()) - (i == last ? down : 0));
            corner = i;
        }
    }

    private void marks(Painter painter) {
        Cell start = maze.ends().start();
        mark(painter, start, maze.ends().goals().contains(start) ? "SG" : "S");
        maze.ends().goals().stream().filter(goal -> !goal.equals(start)).forEach(goal -> mark(painter, goal, "G"));
    }

    private void mark(Painter painter, Cell cell, String letters) {
        painter.text(x(cell.spot().x()), y(cell.spot().y()) + 0.19, 0.52, letters);
    }

    private void legend(Painter painter) {
        double size = 0.4 * margin();
        int every = margin() > 1 ? 5 * (int) Math.ceil(margin() / 4) : 1;
        for (int x = 0; x < maze.width(); x += every) {
            painter.text(x(2 * x + 1), y(0) + 0.6 * margin(), size, Integer.toString(x));
        }
        for (int y = 0; y < maze.height(); y += every) {
            painter.text(0.5 * margin(), y(2 * y + 1) + 0.36 * size, size, Integer.toString(y));
        }
        if (!caption.isEmpty()) {
            double fitting = width() / (LETTER_WIDTH * caption.length());
            painter.text(width() / 2, y(0) + 1.4 * margin(), Math.min(0.5 * margin(), fitting), caption);
        }
    }
}
