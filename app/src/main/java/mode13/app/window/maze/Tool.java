package mode13.app.window.maze;

import mode13.maze.Tile;

/** What the mouse puts into the maze. */
enum Tool {
    WALL("Wall", "W", Tile.WALL),
    DOOR("Door", "D", Tile.DOOR),
    INVISIBLE("Invisible wall", "I", Tile.INVISIBLE),
    START("Start", "S", Tile.OPEN),
    GOAL("Goal", "G", Tile.OPEN);

    final String label;
    final String key;
    final Tile tile;

    Tool(String label, String key, Tile tile) {
        this.label = label;
        this.key = key;
        this.tile = tile;
    }

    boolean marksCells() {
        return this == START || this == GOAL;
    }

    String hint() {
        return switch (this) {
            case START -> "Click the cell to start from.";
            case GOAL -> "Click a cell or drag over several. Shift+click adds or removes one.";
            default -> "Click between two posts or drag along a line. Again, or the right button, clears.";
        };
    }
}
