package mode13.maze;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Where a route starts, and the cells at which it may end: at least one, sorted. */
public record Ends(Cell start, List<Cell> goals) {
    private static final Comparator<Cell> ORDER = (a, b) -> a.x() == b.x() ? a.y() - b.y() : a.x() - b.x();
    private static final int GOALS_NAMED = 4;

    public Ends {
        if (goals.isEmpty()) {
            throw new IllegalArgumentException("a maze needs a goal");
        }
        Set<Cell> sorted = new TreeSet<>(ORDER);
        sorted.addAll(goals);
        goals = List.copyOf(sorted);
    }

    /** The micromouse rule: from the south-west corner to the middle rows and columns. */
    public static Ends toCentre(int width, int height) {
        int west = (width - 1) / 2;
        int south = (height - 1) / 2;
        int east = width / 2;
        int north = height / 2;
        return new Ends(
                new Cell(0, 0),
                List.of(new Cell(west, south), new Cell(west, north), new Cell(east, south), new Cell(east, north)));
    }

    /** For MIDI Maze, which has no start or goal: from the top left to the bottom right. */
    public static Ends acrossCorners(int width, int height) {
        return new Ends(new Cell(0, height - 1), List.of(new Cell(width - 1, 0)));
    }

    public Ends withStart(Cell cell) {
        return new Ends(cell, goals);
    }

    public Ends withGoals(Collection<Cell> cells) {
        return new Ends(start, List.copyOf(cells));
    }

    public String describeGoals() {
        String first = goals.stream().limit(GOALS_NAMED).map(Cell::toString).collect(Collectors.joining(" "));
        return goals.size() > GOALS_NAMED ? first + " and " + (goals.size() - GOALS_NAMED) + " more" : first;
    }

    @Override
    public String toString() {
        return "from " + start + " to " + describeGoals();
    }
}
