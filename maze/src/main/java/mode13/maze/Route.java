package mode13.maze;

import java.util.List;

/** The cells from a start to a goal, with both. It has none if no goal can be reached. */
public record Route(List<Cell> cells) {
    public static final Route NONE = new Route(List.of());

    public boolean exists() {
        return !cells.isEmpty();
    }

    /** "moves: N" or "moves: none". */
    public String summary() {
        return exists() ? "moves: " + (cells.size() - 1) : "moves: none";
    }
}
