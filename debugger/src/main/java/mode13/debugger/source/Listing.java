package mode13.debugger.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mode13.debugger.expr.Address;

/**
 * Reads NASM's listing. A row has a line number, an offset in its section, up to nine bytes, the depth of macros and
 * included files, and the text: {@code 11 0000002F B8[0200] <1> mov ax, start}.
 */
final class Listing {
    private static final Pattern ROW = Pattern.compile(" *(\\d{1,9}) "
            + "(?:([0-9A-F]{8}) ([0-9A-F?()\\[\\]]*+)(?:<(rep|res|bin) ([0-9A-F]{1,8})h?>)?(-)?)?"
            + " *(<\\d+>)?(.*)");
    private static final Pattern SECTION =
            Pattern.compile("(?i)\\s*\\[?\\s*(section|segment|absolute)\\s+([^\\s;\\]]+)");
    private static final Pattern DATA =
            Pattern.compile("(?i)[^;'\"]*?(?<![\\w.])(d[bwdqtoyz]|res[bwdqtoyz]|incbin)(?![\\w:.])");
    private static final Pattern END_OF_REPEAT = Pattern.compile("(?i)\\s*%endrep");

    private final Map<String, Integer> sections;
    private final Map<Integer, List<Span>> spans = new HashMap<>();
    private String section = ".text";
    private int line;
    /** The rows of a %rep block follow its end, and have their own lines' numbers. */
    private int endOfRepeat;

    private boolean data;
    /** How many bytes the rows that this one continues have had. */
    private int carried;

    private Listing(Map<String, Integer> sections) {
        this.sections = sections;
    }

    /** The bytes of each line of the main file, by its number. */
    static Map<Integer, List<Span>> parse(String text, Map<String, Integer> sections) {
        Listing listing = new Listing(sections);
        text.lines().map(ROW::matcher).filter(Matcher::matches).forEach(listing::read);
        return listing.spans;
    }

    private void read(Matcher row) {
        int number = Integer.parseInt(row.group(1));
        String text = row.group(8);
        if (row.group(7) == null) {
            line = number;
            endOfRepeat = END_OF_REPEAT.matcher(text).lookingAt() ? number : 0;
        } else if (number < endOfRepeat && row.group(7).equals("<1>")) {
            line = number;
        }
        Matcher directive = SECTION.matcher(text);
        if (directive.lookingAt()) {
            section = directive.group(2);
        }
        if (row.group(2) != null) {
            readBytes(row, text);
        }
    }

    private void readBytes(Matcher row, String text) {
        if (carried == 0) {
            data = DATA.matcher(text).lookingAt();
        }
        int shown = row.group(3).replaceAll("[()\\[\\]]", "").length() / 2;
        long length = shown;
        if (row.group(4) != null) {
            long count = Long.parseLong(row.group(5), 16);
            length = row.group(4).equals("rep") ? (carried + shown) * count - carried : shown + count;
        }
        carried = row.group(6) == null ? 0 : carried + shown;
        long offset = sections.getOrDefault(section, Address.SEGMENT_BYTES) + Long.parseLong(row.group(2), 16);
        if (length > 0 && offset < Address.SEGMENT_BYTES) {
            add(new Span((int) offset, (int) Math.min(length, Address.SEGMENT_BYTES - offset), data));
        }
    }

    private void add(Span span) {
        List<Span> ofLine = spans.computeIfAbsent(line, number -> new ArrayList<>());
        Span last = ofLine.isEmpty() ? null : ofLine.get(ofLine.size() - 1);
        if (last != null && last.end() == span.offset() && last.data() == span.data()) {
            ofLine.set(ofLine.size() - 1, new Span(last.offset(), last.length() + span.length(), span.data()));
        } else {
            ofLine.add(span);
        }
    }
}
