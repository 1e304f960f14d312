package mode13.app.window.panes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import javafx.collections.ListChangeListener;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import mode13.app.window.model.Link;
import mode13.app.window.model.Moment;
import mode13.app.window.model.Transcript.Entry;
import mode13.app.window.model.Transcript.Voice;
import mode13.app.window.widgets.Controls;
import mode13.app.window.widgets.Ink;
import mode13.app.window.widgets.LivePane;
import mode13.app.window.widgets.Row;
import mode13.app.window.widgets.Rows;
import mode13.debugger.command.Commands;

/** The terminal debugger's commands, with history and completion, and the program's own text. */
public final class ConsolePane extends LivePane {
    private static final Pattern LAST_WORD = Pattern.compile("[\\w.$-]*$");

    private final Link link;
    private final Rows rows = new Rows("console", "Type a command below. 'help' lists them, and Tab completes.");
    private final TextField field = Controls.field("command", "Command", this::run);
    private final List<String> history = new ArrayList<>();
    private String repeated = "";
    private int recalled;
    private boolean stale = true;

    public ConsolePane(Link link) {
        this.link = link;
        link.transcript.lines.addListener((ListChangeListener<Entry>) change -> {
            stale = true;
            // While the program runs, the next moment is near.
            if (link.moment().isPaused()) {
                show(link.moment());
            }
        });
        rows.setMenu(() -> List.of(Controls.item("Clear", link.transcript.lines::clear)));
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::edit);
        setCenter(rows);
        setBottom(Controls.bar(field));
    }

    public void focusCommand() {
        field.requestFocus();
    }

    @Override
    public void show(Moment moment) {
        if (stale) {
            stale = false;
            List<Entry> lines = List.copyOf(link.transcript.lines);
            // A long line brings up the scroll bar, which then covers an empty row and not that line.
            rows.show(
                    lines.isEmpty() ? 0 : lines.size() + 1,
                    index -> index < lines.size() ? row(lines.get(index)) : new Row());
            rows.scrollTo(lines.size());
        }
    }

    private static Row row(Entry entry) {
        return Row.of(
                entry.text(),
                switch (entry.voice()) {
                    case USER -> Ink.MNEMONIC;
                    case RESULT -> Ink.PLAIN;
                    case PROGRAM -> Ink.COMMENT;
                    case NOTICE -> Ink.WARNING;
                    case ERROR -> Ink.ERROR;
                });
    }

    private void run(String typed) {
        String line = typed.isBlank() ? repeated : typed.strip();
        repeated = Commands.repetitionOf(line);
        if (line.isEmpty()) {
            return;
        }
        history.remove(line);
        history.add(line);
        recalled = history.size();
        field.clear();
        link.say(Voice.USER, "> " + line);
        link.session.command(line);
    }

    private void edit(KeyEvent event) {
        switch (event.getCode()) {
            case UP -> recall(recalled - 1);
            case DOWN -> recall(recalled + 1);
            case TAB -> {
                if (event.isShiftDown()) {
                    return;
                }
                complete();
            }
            case C -> {
                if (event.isControlDown() && field.getSelectedText().isEmpty()) {
                    link.session.pause();
                }
                return;
            }
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void recall(int index) {
        recalled = Math.max(0, Math.min(history.size(), index));
        field.setText(recalled == history.size() ? "" : history.get(recalled));
        field.end();
    }

    private void complete() {
        String typed = field.getText();
        String before = LAST_WORD.matcher(typed).replaceFirst("");
        String start = typed.substring(before.length());
        link.completions(before, words -> {
            if (field.getText().equals(typed)) {
                offer(
                        before,
                        words.stream().filter(word -> word.startsWith(start)).toList());
            }
        });
    }

    /** Takes the words in order, so that what the first and the last share is shared by all. */
    private void offer(String before, List<String> words) {
        if (words.size() == 1) {
            field.setText(before + words.get(0) + " ");
        } else if (!words.isEmpty()) {
            String first = words.get(0);
            int shared = Arrays.mismatch(
                    first.toCharArray(), words.get(words.size() - 1).toCharArray());
            field.setText(before + first.substring(0, shared));
            link.say(Voice.RESULT, String.join("  ", words));
        }
        field.end();
    }
}
