package mode13.maze.format;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import mode13.maze.Ends;
import mode13.maze.Grid;
import mode13.maze.Maze;
import mode13.maze.Problem;
import mode13.maze.Tile;
import mode13.maze.Title;

/**
 * The .MZE file that MidiMaze II loads, after the layout that Markus Fritze worked out. A clear header gives the seed
 * of a key stream. Under that lie the size and chunks of type, length and data, all in big-endian words.
 */
final class MzeReader {
    private static final int MAGIC = 0xE44D5A45;
    private static final int HEADER = 10;
    private static final int NAME = 0;
    private static final int AUTHOR = 1;
    private static final int TILES = 2;
    private static final int END = 3;
    private static final int DATES = 4;
    /** The tiles are always a square of this many nibbles. */
    private static final int SPAN = 64;

    private final ByteBuffer data;
    private final Findings findings = new Findings();

    private MzeReader(byte[] content) {
        data = ByteBuffer.wrap(content.clone());
    }

    static boolean recognises(byte[] content) {
        return content.length >= Integer.BYTES && ByteBuffer.wrap(content).getInt() == MAGIC;
    }

    static MazeFile read(byte[] content) {
        return new MzeReader(content).read();
    }

    private MazeFile read() {
        decipher();
        int size = word("the size");
        if (size == 0 || size > SPAN || size % 2 == 1) {
            throw expected(HEADER, "an even size from 2 to 64, found " + size);
        }
        String name = "";
        String author = "";
        Grid grid = null;
        for (int type = word("a chunk"); type != END; type = word("a chunk")) {
            int length = word("the length of a chunk");
            int start = data.position();
            need(length, "a chunk of " + length + " bytes");
            switch (type) {
                case NAME -> name = text(start, length);
                case AUTHOR -> author = text(start, length);
                case TILES -> grid = tiles(start, length, size);
                default -> findings.extras.add(type == DATES ? "the dates" : "a chunk of type " + type);
            }
            data.position(start + length);
        }
        checkSum(data.position() - Short.BYTES);
        if (grid == null) {
            throw expected(data.position(), "a chunk with the maze before the end");
        }
        Ends ends = Ends.acrossCorners(size / 2, size / 2);
        return findings.file(new Maze(grid, ends, new Title(name, author, false)), Format.MZE);
    }

    /** The key stream is the Park-Miller generator. */
    private void decipher() {
        need(HEADER, "a header of 10 bytes");
        int version = data.getShort(4) & 0xFFFF;
        if (version != 1 && version != 2) {
            throw expected(4, "version 1 or 2, found " + version);
        }
        long key = Math.max(1, Integer.toUnsignedLong(data.getInt(6)));
        for (int at = HEADER; at + 1 < data.limit(); at += Short.BYTES) {
            key = 16807 * key % Integer.MAX_VALUE;
            data.putShort(at, (short) (data.getShort(at) ^ key));
        }
        data.position(HEADER);
    }

    /** The Atari's letters are those of the PC, except for its sharp s. */
    private String text(int start, int length) {
        String padded = new String(data.array(), start, length, Charset.forName("IBM437"));
        return padded.replace("\0", "").replace('\u20A7', '\u00DF');
    }

    private Grid tiles(int start, int length, int size) {
        if (length != SPAN * SPAN / 2) {
            throw expected(start - Short.BYTES, "2048 bytes of maze, found " + length);
        }
        Grid grid = new Grid(size / 2, size / 2);
        for (int row = 0; row <= size; row++) {
            for (int x = 0; x <= size; x++) {
                // At size 64 the last row and column are not stored.
                grid.set(x, size - row, row == SPAN || x == SPAN ? Tile.WALL : tile(start, row * SPAN + x));
            }
        }
        return grid;
    }

    private Tile tile(int start, int index) {
        int at = start + index / 2;
        int nibble = data.get(at) >> (index % 2 == 0 ? 4 : 0) & 0xF;
        return switch (nibble) {
            case 1 -> Tile.WALL;
            case 2 -> Tile.INVISIBLE;
            case 3 -> Tile.DOOR;
            case 15 -> Tile.OPEN;
            default -> throw expected(at, "a tile of 1, 2, 3 or 15, found " + nibble);
        };
    }

    private void checkSum(int end) {
        int sum = 0;
        for (int at = 0; at < end; at++) {
            sum += data.get(at);
        }
        word("the length of the checksum");
        int stored = word("the checksum");
        if ((byte) stored != (byte) sum) {
            throw expected(data.position() - 1, "the checksum " + (sum & 0xFF) + ", found " + (stored & 0xFF));
        }
    }

    private int word(String what) {
        need(Short.BYTES, what);
        return data.getShort() & 0xFFFF;
    }

    private void need(int bytes, String what) {
        if (data.remaining() < bytes) {
            throw expected(data.position(), what + ", found the end of the file");
        }
    }

    private static BadMaze expected(int at, String what) {
        return new BadMaze(new Problem("byte " + at, "expected " + what));
    }
}
