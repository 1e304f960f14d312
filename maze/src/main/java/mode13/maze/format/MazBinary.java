package mode13.maze.format;

import mode13.maze.Cell;
import mode13.maze.Maze;
import mode13.maze.Problem;

/** The micromouse .MAZ file: {@link WallBits} and nothing else. A running mouse keeps its own flags in bits 4-7. */
final class MazBinary {
    static final int CLASSIC = 16;
    static final int HALF_SIZE = 32;

    private MazBinary() {}

    /** The right length, and no byte that text would have. */
    static boolean isPlainlyOne(byte[] content) {
        int side = side(content);
        return side > 0 && firstFlagged(content, side * side) < 0;
    }

    /** The right length, and walls that mostly agree. In other data of that length, half of them disagree. */
    static boolean couldBeOne(byte[] content) {
        int side = side(content);
        if (side == 0) {
            return false;
        }
        Findings findings = new Findings();
        new WallBits(side, side, content).toMaze(findings);
        int innerWalls = 2 * side * (side - 1);
        return findings.problems.size() < innerWalls / 8;
    }

    static BadMaze refusal(byte[] content) {
        return new BadMaze(
                side(content) > 0
                        ? "not a maze: it has the length of a .MAZ file, but its bytes do not fit together as walls"
                        : "byte " + content.length + ": the file ends here, but expected a binary maze to have 256"
                                + " or 1,024 bytes");
    }

    static MazeFile read(byte[] content) {
        int side = side(content);
        Findings findings = new Findings();
        Maze maze = new WallBits(side, side, content).toMaze(findings);
        int flagged = firstFlagged(content, side * side);
        if (flagged >= 0) {
            findings.problems.add(Problem.at(
                    new Cell(flagged / side, flagged % side),
                    "the first cell with any of bits 4-7 set; a stored maze must have them clear"));
            findings.extras.add("bits 4-7");
        }
        return findings.file(maze, Format.MAZ);
    }

    /** The cells on a side, or 0 if the length is wrong. */
    private static int side(byte[] content) {
        int length = content.length;
        if (length % 2 == 1 && content[length - 1] == Recognition.DOS_END_OF_FILE) {
            length--;
        }
        return switch (length) {
            case CLASSIC * CLASSIC -> CLASSIC;
            case HALF_SIZE * HALF_SIZE -> HALF_SIZE;
            default -> 0;
        };
    }

    private static int firstFlagged(byte[] content, int cells) {
        for (int i = 0; i < cells; i++) {
            if ((content[i] & ~WallBits.MASK) != 0) {
                return i;
            }
        }
        return -1;
    }
}
