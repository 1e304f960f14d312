package mode13.app.window.model;

import java.util.ArrayList;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The console's lines: commands, their results, and the program's own text. The oldest are dropped. */
public final class Transcript {
    static final int MOST_LINES = 2000;
    private static final int LONGEST_LINE = 400;

    /** Who is speaking. */
    public enum Voice {
        USER,
        RESULT,
        PROGRAM,
        NOTICE,
        ERROR
    }

    /** Some text. Only the program's can have line ends in it, or go on in the next entry. */
    public record Entry(Voice voice, String text) {}

    public final ObservableList<Entry> lines = FXCollections.observableArrayList();

    private boolean lineIsOpen;

    void add(List<Entry> entries) {
        List<Entry> all = new ArrayList<>(lines);
        for (Entry entry : entries) {
            if (entry.voice == Voice.PROGRAM) {
                addPrinted(entry.text, all);
            } else {
                all.add(entry);
                lineIsOpen = false;
            }
        }
        lines.setAll(all.subList(Math.max(0, all.size() - MOST_LINES), all.size()));
    }

    private void addPrinted(String text, List<Entry> all) {
        StringBuilder line = new StringBuilder(lineIsOpen && !all.isEmpty() ? all.remove(all.size() - 1).text : "");
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next == '\n' || line.length() == LONGEST_LINE) {
                all.add(new Entry(Voice.PROGRAM, line.toString()));
                line.setLength(0);
            }
            if (next == '\t' || !Character.isISOControl(next)) {
                line.append(next);
            }
        }
        lineIsOpen = !line.isEmpty();
        if (lineIsOpen) {
            all.add(new Entry(Voice.PROGRAM, line.toString()));
        }
    }
}
