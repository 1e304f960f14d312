package mode13.maze.format;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;

/** Chooses the reader from the content. It goes by several lines, so that a damaged file gets its format's error. */
final class Recognition {
    static final char DOS_END_OF_FILE = 0x1A;

    private static final int LINES_CONSULTED = 8;
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private Recognition() {}

    static MazeFile read(byte[] content) {
        if (MzeReader.recognises(content)) {
            return MzeReader.read(content);
        }
        if (MazBinary.isPlainlyOne(content)) {
            return MazBinary.read(content);
        }
        String whole = decode(content);
        int end = whole.indexOf(DOS_END_OF_FILE);
        String text = whole.substring(whole.startsWith(BYTE_ORDER_MARK) ? 1 : 0, end < 0 ? whole.length() : end);
        List<Line> lines = Line.split(text);
        Optional<MazeFile> read = readText(lines);
        if (read.isPresent()) {
            return read.get().with(LineEnds.of(text));
        }
        if (MazBinary.couldBeOne(content)) {
            return MazBinary.read(content);
        }
        if (whole.chars().anyMatch(c -> c < '\t')) {
            throw MazBinary.refusal(content);
        }
        if (text.isBlank()) {
            throw new BadMaze.Empty();
        }
        Line first = Line.withoutBlanks(lines).get(0);
        throw first.expected(first.indent(), "a maze (.MAZ, .DMZ, .MZE, MIDI Maze text, a drawing or x y N E S W)");
    }

    private static String decode(byte[] content) {
        int mark = content.length < 2 ? 0 : (content[0] & 0xFF) << 8 | content[1] & 0xFF;
        return new String(content, mark == 0xFEFF || mark == 0xFFFE ? UTF_16 : UTF_8);
    }

    private static Optional<MazeFile> readText(List<Line> lines) {
        List<Line> written = Line.withoutBlanks(lines);
        int rows = 0;
        int drawn = 0;
        int numbers = 0;
        for (Line line : written.subList(0, Math.min(written.size(), LINES_CONSULTED))) {
            rows += MidiText.resemblesRow(line) ? 1 : 0;
            drawn += DrawingReader.resembles(line) ? 1 : 0;
            numbers += NumberLines.resembles(line) ? 1 : 0;
        }
        if (drawn > rows && drawn >= numbers) {
            return Optional.of(DrawingReader.read(lines));
        }
        if (numbers > rows) {
            return Optional.of(NumberLines.read(written));
        }
        return rows > 0 || MidiText.hasHeader(written) ? Optional.of(MidiText.read(written)) : Optional.empty();
    }
}
