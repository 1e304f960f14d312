package mode13.debugger.source;

import java.util.List;
import java.util.Optional;

/** The text that a program was assembled from. Lines count from 1. */
public record Source(String name, List<Line> lines) {
    /** How many lines on each side help to find a line again after an edit. */
    private static final int CONTEXT = 8;

    /** A line and the bytes that it made. A macro or an included file counts as the line that names it. */
    public record Line(int number, String text, List<Span> spans) {
        /** Where its first instruction is. */
        public Optional<Integer> codeOffset() {
            return spans.stream().filter(span -> !span.data()).map(Span::offset).findFirst();
        }

        public int size() {
            return spans.stream().mapToInt(Span::length).sum();
        }
    }

    public Optional<Line> lineAt(int offset) {
        return lines.stream()
                .filter(line -> line.spans.stream().anyMatch(span -> span.contains(offset)))
                .findFirst();
    }

    /** The first instruction on or after a line. */
    public Optional<Integer> codeFrom(int number) {
        return lines.stream()
                .skip(Math.max(0, number - 1))
                .flatMap(line -> line.codeOffset().stream())
                .findFirst();
    }

    /** The number that a line of this text has in an edited one. */
    public int follow(Line line, Source edited) {
        List<String> before = lines.stream().map(each -> each.text.strip()).toList();
        List<String> after =
                edited.lines.stream().map(each -> each.text.strip()).toList();
        int index = line.number - 1;
        int best = index;
        long bestScore = 0;
        for (int candidate = 0; candidate < after.size(); candidate++) {
            // The place where most lines around it agree wins, and of equal places the nearest.
            int agreement = agreement(before, index, after, candidate, 1)
                    + agreement(before, index, after, candidate, -1)
                    + (before.get(index).equals(after.get(candidate)) ? CONTEXT : 0);
            long score = ((long) agreement << 32) - Math.abs(candidate - index);
            if (score > bestScore) {
                bestScore = score;
                best = candidate;
            }
        }
        return best + 1;
    }

    private static int agreement(List<String> before, int index, List<String> after, int candidate, int direction) {
        int count = 0;
        int from = index + direction;
        int to = candidate + direction;
        while (count < CONTEXT
                && Math.min(from, to) >= 0
                && from < before.size()
                && to < after.size()
                && before.get(from).equals(after.get(to))) {
            count++;
            from += direction;
            to += direction;
        }
        return count;
    }
}
