package mode13.debugger.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What an assembly tells about its program. */
public record Build(Source source, Symbols symbols) {
    /** The offset of a .COM program's first byte. */
    public static final int START = 0x100;

    /** Takes a source's name and text, and NASM's listing and map of it. */
    public static Build of(String name, String text, String listing, String mapText) {
        MapFile map = MapFile.parse(mapText);
        Map<Integer, List<Span>> spans = Listing.parse(listing, map.sections());
        List<Source.Line> lines = new ArrayList<>();
        text.lines().forEach(line -> {
            int number = lines.size() + 1;
            lines.add(new Source.Line(number, line, List.copyOf(spans.getOrDefault(number, List.of()))));
        });
        List<Span> data =
                spans.values().stream().flatMap(List::stream).filter(Span::data).toList();
        return new Build(new Source(name, List.copyOf(lines)), new Symbols(map.labels(), map.constants(), data));
    }
}
