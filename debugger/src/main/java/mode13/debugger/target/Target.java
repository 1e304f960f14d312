package mode13.debugger.target;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mode13.debugger.expr.Address;
import mode13.debugger.io.UserError;
import mode13.debugger.source.Build;
import mode13.debugger.source.Diagnostic;
import mode13.debugger.source.Source;
import mode13.debugger.source.Span;
import mode13.debugger.source.Symbols;
import mode13.dos.Dos;
import mode13.dos.Program;

/**
 * A program and what is known about it. It is immutable.
 *
 * @param rings the declarations that come with it, as text
 * @param file where it was read from, unless it is bundled
 * @param otherFiles those that its source includes, or that it was opened to work on
 */
public record Target(
        Program program,
        Symbols symbols,
        Optional<Source> source,
        List<String> rings,
        List<Diagnostic> warnings,
        Optional<Path> file,
        List<Path> otherFiles) {
    /** A program of which only the bytes are known. */
    public static Target of(Program program) {
        return new Target(program, Symbols.NONE, Optional.empty(), List.of(), List.of(), Optional.empty(), List.of());
    }

    /** An offset in the segment that programs are loaded to. */
    public static Address address(int offset) {
        return new Address(Dos.LOAD_SEGMENT, offset);
    }

    /** The offset of an address in that segment, if it is in it. */
    public static Optional<Integer> offsetOf(Address address) {
        int offset = address.linear() - address(0).linear();
        return offset >= 0 && offset <= 0xFFFF ? Optional.of(offset) : Optional.empty();
    }

    public String name() {
        return program.name();
    }

    public int size() {
        return program.image().length;
    }

    /** The smallest of the usual limits for intros, 32 bytes and its doubles, that the program is within. */
    public int sizeLimit() {
        return IntStream.iterate(32, limit -> 2 * limit)
                .filter(limit -> limit >= size())
                .findFirst()
                .orElseThrow();
    }

    /** Its name, and its size against the next limit. */
    public String summary() {
        return name() + ": " + size() + " of " + sizeLimit() + " bytes";
    }

    /** The files that no output may replace. */
    public List<Path> inputs() {
        return Stream.concat(file.stream(), otherFiles.stream()).toList();
    }

    public boolean contains(Address address) {
        return offsetOf(address)
                .filter(offset -> offset >= Build.START && offset < Build.START + size())
                .isPresent();
    }

    public Optional<String> labelAt(Address address) {
        return offsetOf(address).flatMap(symbols::labelAt);
    }

    public Optional<Source.Line> lineAt(Address address) {
        return source.flatMap(text -> offsetOf(address).flatMap(text::lineAt));
    }

    /** The first instruction on or after a line of the source. */
    public Address addressOfLine(int number) {
        return address(requireSource()
                .codeFrom(number)
                .orElseThrow(() -> new UserError("there is no instruction on or after line " + number)));
    }

    public Source requireSource() {
        return source.orElseThrow(() -> new UserError(name() + " has no source; open its .asm file instead"));
    }

    /** The bytes that a line put in the file. Reserved space has none. */
    public byte[] bytesOf(Source.Line line) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (Span span : line.spans()) {
            if (contains(address(span.offset()))) {
                int from = span.offset() - Build.START;
                bytes.write(program.image(), from, Math.min(span.length(), size() - from));
            }
        }
        return bytes.toByteArray();
    }

    /** Where an address of this program is in a newer build of it: by its label, else by its line. */
    public Address follow(Address address, Target newer) {
        return offsetOf(address)
                .flatMap(offset -> followLabel(offset, newer).or(() -> followLine(offset, newer)))
                .map(Target::address)
                .orElse(address);
    }

    /** One line may bring in a whole file, so an earlier label of the same line counts too. */
    private Optional<Integer> followLabel(int offset, Target newer) {
        Map.Entry<Integer, String> label = symbols.labels().floorEntry(offset);
        if (label == null) {
            return Optional.empty();
        }
        int distance = offset - label.getKey();
        Optional<Source.Line> line = lineAt(address(offset));
        boolean near = distance == 0 || line.isPresent() && line.equals(lineAt(address(label.getKey())));
        OptionalLong moved = newer.symbols.value(label.getValue());
        return near && moved.isPresent() ? Optional.of((int) moved.getAsLong() + distance) : Optional.empty();
    }

    private Optional<Integer> followLine(int offset, Target newer) {
        Optional<Source.Line> line = lineAt(address(offset));
        if (line.isEmpty() || newer.source.isEmpty()) {
            return Optional.empty();
        }
        Span first = line.get().spans().get(0);
        return newer.requireSource().lines().stream()
                .skip(requireSource().follow(line.get(), newer.requireSource()) - 1)
                .flatMap(each -> each.spans().stream())
                .filter(span -> span.data() == first.data())
                .findFirst()
                .map(span -> span.offset() + offset - first.offset());
    }
}
