package mode13.maze.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import mode13.maze.Ends;
import mode13.maze.Grid;
import mode13.maze.Maze;
import mode13.maze.Route;
import mode13.maze.Spot;
import mode13.maze.Tile;
import mode13.maze.Title;

/** Fits a maze to a format, and keeps account of what that costs. */
public final class Conversion {
    private final MazeFile source;
    private final Format target;
    private final List<String> losses = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final byte[] content;
    private Maze maze;

    /** Throws {@link BadMaze} if the format cannot hold the maze at any cost. */
    public Conversion(MazeFile source, Format target) {
        if (!target.isWritable()) {
            throw new BadMaze(target.description() + " is only read; write .DMZ, which the game's ENMZE encodes");
        }
        this.source = source;
        this.target = target;
        maze = source.maze();
        fitCellsAndPosts();
        replace(Tile.DOOR, Tile.OPEN, "door", "left open");
        replace(Tile.INVISIBLE, Tile.WALL, "invisible wall", "made plain");
        replace(Tile.UNKNOWN, Tile.WALL, "unknown wall", "made plain");
        fitSize();
        fitEnds();
        fitTitle();
        source.extras().forEach(extra -> notes.add("dropped " + extra));
        content = write();
    }

    /** What changes the maze itself, such as "3 doors (left open)". Nobody should lose these unasked. */
    public List<String> losses() {
        return List.copyOf(losses);
    }

    /** The losses in a sentence. */
    public String warning() {
        return target.description() + " would lose " + String.join("; ", losses);
    }

    /** What else differs, such as "dropped the author". */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    public byte[] content() {
        return content.clone();
    }

    private byte[] write() {
        return switch (target) {
            case MAZ -> WallBits.of(maze);
            case TEXT, EXTENDED -> text(Drawing.lines(maze, Route.NONE, 'o'));
            case PLUS -> text(Drawing.lines(maze, Route.NONE, '+'));
            case NUM -> text(NumberLines.write(maze));
            case DMZ, MIDI, MZE -> text(MidiText.write(maze, target));
        };
    }

    private byte[] text(List<String> lines) {
        LineEnds ends = target == source.format() ? source.lineEnds() : LineEnds.usualFor(target);
        byte[] bytes = ends.join(lines).getBytes(UTF_8);
        if (bytes.length > MazeFile.MAX_BYTES) {
            throw new BadMaze("as " + target.description() + " this maze would be over 1 MB, too much to read again");
        }
        return bytes;
    }

    /** Only MIDI Maze has filled cells and posts of their own. Neither blocks a route. */
    private void fitCellsAndPosts() {
        if (target.isMidiMaze()) {
            return;
        }
        Grid grid = maze.grid().joinPosts();
        where(Spot::isCell).forEach(cell -> grid.set(cell, Tile.OPEN));
        if (!maze.with(grid).equals(maze)) {
            notes.add("dropped what stands on posts and in cells, which never blocks");
        }
        maze = maze.with(grid);
    }

    private void replace(Tile tile, Tile substitute, String what, String fate) {
        if (target.holds(tile)) {
            return;
        }
        List<Spot> spots = where(spot -> maze.at(spot) == tile);
        Grid grid = maze.grid();
        spots.forEach(spot -> grid.set(spot, substitute));
        maze = maze.with(grid);
        long walls = spots.stream().filter(Spot::isWall).count();
        if (!spots.isEmpty()) {
            losses.add(count(walls > 0 ? walls : spots.size(), what) + " (" + fate + ")");
        }
    }

    /** A maze of a size that the format lacks goes into the south-west corner of the next size up. */
    private void fitSize() {
        int longer = Math.max(maze.width(), maze.height());
        int max =
                switch (target) {
                    case MAZ -> MazBinary.HALF_SIZE;
                    case DMZ -> MidiText.MAX_DMZ_SIZE / 2;
                    case MIDI -> MidiText.MAX_MIDI_SIZE / 2;
                    default -> Maze.MAX_CELLS;
                };
        if (longer > max) {
            throw new BadMaze(target.description() + " holds at most " + max + "x" + max + " cells, and this maze is "
                    + maze.size());
        }
        int side = target != Format.MAZ ? longer : longer <= MazBinary.CLASSIC ? MazBinary.CLASSIC : max;
        boolean square = target == Format.MAZ || target.isMidiMaze();
        if (square && Math.min(maze.width(), maze.height()) < side) {
            Grid grid = Maze.empty(side, side).grid();
            maze.spots().forEach(spot -> grid.set(spot, maze.at(spot)));
            losses.add("the size " + maze.size() + " (padded to " + side + "x" + side + ")");
            maze = maze.with(grid);
        }
    }

    /** Ends that are only the custom of the source's format were never in the maze, so they are not a loss. */
    private void fitEnds() {
        Ends own = maze.ends();
        Ends implied = target.usualEnds(maze.width(), maze.height());
        if (target.marksEnds() || own.equals(implied)) {
            return;
        }
        Ends customary =
                source.format().usualEnds(source.maze().width(), source.maze().height());
        if (!own.start().equals(implied.start()) && !own.start().equals(customary.start())) {
            losses.add("the start at " + own.start());
        }
        if (!own.goals().equals(implied.goals()) && !own.goals().equals(customary.goals())) {
            losses.add("the goal at " + own.describeGoals());
        }
        notes.add(target.description() + " marks no start or goal, so routes will run " + implied);
    }

    private void fitTitle() {
        Title own = maze.title();
        Title kept = target == Format.DMZ ? MidiText.fit(own) : Title.NONE;
        noteField("name", own.name(), kept.name());
        noteField("author", own.author(), kept.author());
        if (own.registered() && !kept.registered()) {
            notes.add("dropped the * that marks it for the registered game");
        }
        maze = maze.with(kept);
    }

    private void noteField(String what, String own, String kept) {
        if (!own.isBlank() && !own.stripTrailing().equals(kept.stripTrailing())) {
            String field = " the " + what + " \"" + own.strip() + "\"";
            notes.add(kept.isEmpty() ? "dropped" + field : "changed" + field + " to \"" + kept + "\"");
        }
    }

    private List<Spot> where(Predicate<Spot> test) {
        return maze.spots().stream().filter(test).toList();
    }

    private static String count(long number, String thing) {
        return number + " " + thing + (number == 1 ? "" : "s");
    }
}
