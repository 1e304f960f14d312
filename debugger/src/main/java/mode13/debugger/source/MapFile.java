package mode13.debugger.source;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What NASM's map tells, with every address as an offset in the loaded program.
 *
 * @param sections where each starts
 */
record MapFile(Map<String, Integer> sections, Map<String, Integer> labels, Map<String, Long> constants) {
    private static final String HEX = "([0-9A-F]{1,16})";
    private static final Pattern ORIGIN = Pattern.compile(HEX);
    private static final Pattern SECTION = Pattern.compile(HEX + "(?: +[0-9A-F]+){3} +(?:prog|no)bits +(\\S+)");
    private static final Pattern LABEL = Pattern.compile("[0-9A-F]+ +" + HEX + " +(\\S+)");
    private static final Pattern CONSTANT = Pattern.compile(HEX + " +(\\S+)");

    static MapFile parse(String text) {
        MapFile map = new MapFile(new HashMap<>(), new LinkedHashMap<>(), new HashMap<>());
        // DOS loads the first byte at 100h, whatever the source says its origin is.
        long shift = Build.START;
        for (String line : text.lines().map(String::strip).toList()) {
            Matcher match = ORIGIN.matcher(line);
            if (match.matches()) {
                shift = Build.START - value(match);
            } else if (match.usePattern(SECTION).matches()) {
                map.sections.put(match.group(2), (int) (value(match) + shift) & 0xFFFF);
            } else if (match.usePattern(LABEL).matches() && !match.group(2).startsWith("..@")) {
                map.labels.put(match.group(2), (int) (value(match) + shift) & 0xFFFF);
            } else if (match.usePattern(CONSTANT).matches()) {
                map.constants.put(match.group(2), value(match));
            }
        }
        return map;
    }

    private static long value(Matcher match) {
        return Long.parseUnsignedLong(match.group(1), 16);
    }
}
