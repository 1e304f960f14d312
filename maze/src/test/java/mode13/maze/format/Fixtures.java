package mode13.maze.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import mode13.maze.Cell;
import mode13.maze.Ends;
import mode13.maze.Grid;
import mode13.maze.Maze;
import mode13.maze.Spot;
import mode13.maze.Tile;
import mode13.maze.Title;

/** Small mazes in every format. */
final class Fixtures {
    static final String DMZ = """
            *
            Vault
            Anon
            06
            XXXXXXX
            X.D...X
            X.XIX.X
            X.X...X
            XXX.XXX
            X.....X
            XXXXXXX
            """;
    static final String MIDI = "04\nXXXXX\nX...X\nXXX.X\nX...X\nXXXXX\n";
    static final String TEXT = """
            o---o---o---o
            |         G |
            o   o---o---o
            | S         |
            o---o---o---o
            """;
    static final String NUM = "0 0 0 1 1 1\n0 1 1 1 0 1\n";

    private Fixtures() {}

    static MazeFile parse(String text) {
        return MazeFile.parse(text.getBytes(UTF_8));
    }

    /** A maze that uses all that the format can hold. */
    static Maze random(Format format, Random random) {
        int width = format == Format.MAZ ? 16 << random.nextInt(2) : 1 + random.nextInt(12);
        int height = format == Format.MAZ || format.isMidiMaze() ? width : 1 + random.nextInt(12);
        List<Tile> tiles = Arrays.stream(Tile.values()).filter(format::holds).toList();
        Grid grid = new Grid(width, height);
        int sparseness = 1 + random.nextInt(6);
        for (Spot spot : Maze.empty(width, height).spots()) {
            if ((spot.isWall() || format.isMidiMaze()) && random.nextInt(sparseness) == 0) {
                grid.set(spot, tiles.get(random.nextInt(tiles.size())));
            }
        }
        List<Cell> cells = new ArrayList<>();
        for (int i = 2 + random.nextInt(3); i > 0; i--) {
            cells.add(new Cell(random.nextInt(width), random.nextInt(height)));
        }
        List<String> names = List.of("A maze", "  spaced  out ", "08", "XXX", "o---o", "1 2 0 0 1 1", "Würfel", " *");
        Title title = new Title(
                names.get(random.nextInt(names.size())), names.get(random.nextInt(names.size())), random.nextBoolean());
        return new Maze(
                format.isMidiMaze() ? grid : grid.joinPosts(),
                format.marksEnds()
                        ? new Ends(cells.get(0), cells.subList(1, cells.size()))
                        : format.usualEnds(width, height),
                format == Format.DMZ || format == Format.MZE ? title : Title.NONE);
    }

    static byte[] write(Maze maze, Format format) {
        return format == Format.MZE ? mze(maze, 7) : new Conversion(MazeFile.of(maze, format), format).content();
    }

    /** Takes the title's characters as the bytes to store. */
    static byte[] mze(Maze maze, int seed) {
        int size = 2 * maze.width();
        ByteBuffer file = ByteBuffer.allocate(4096);
        file.putInt(0xE44D5A45).putShort((short) 2).putInt(seed).putShort((short) size);
        chunk(file, 0, maze.title().name().getBytes(ISO_8859_1));
        chunk(file, 1, maze.title().author().getBytes(ISO_8859_1));
        chunk(file, 4, new byte[8]);
        byte[] tiles = new byte[2048];
        for (int i = 0; i < 4096; i++) {
            int nibble = new int[] {15, 1, 3, 2}
                    [maze.at(new Spot(i % 64, size - i / 64)).ordinal()];
            tiles[i / 2] |= (byte) (i % 2 == 0 ? nibble << 4 : nibble);
        }
        chunk(file, 2, tiles);
        byte sum = 0;
        for (int i = 0; i < file.position(); i++) {
            sum += file.get(i);
        }
        chunk(file, 3, new byte[] {0, sum});
        long key = seed == 0 ? 1 : seed;
        for (int i = 10; i < file.position(); i += 2) {
            key = key * 16807 % 2147483647;
            file.putShort(i, (short) (file.getShort(i) ^ key));
        }
        return Arrays.copyOf(file.array(), file.position());
    }

    private static void chunk(ByteBuffer file, int type, byte[] data) {
        byte[] even = Arrays.copyOf(data, data.length + data.length % 2);
        file.putShort((short) type).putShort((short) even.length).put(even);
    }
}
