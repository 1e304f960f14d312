package mode13.app.window.code;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import mode13.app.window.model.Link;
import mode13.app.window.model.Moment;
import mode13.app.window.widgets.Banner;
import mode13.app.window.widgets.Controls;
import mode13.app.window.widgets.Ink;
import mode13.app.window.widgets.LivePane;
import mode13.app.window.widgets.Row;
import mode13.app.window.widgets.Rows;
import mode13.debugger.io.Hex;
import mode13.debugger.source.AssemblyFailed;
import mode13.debugger.source.Diagnostic;
import mode13.debugger.source.Source;
import mode13.debugger.target.Target;

/** The source, with each line's bytes, its size against the next limit, and the assembler's remarks at their lines. */
final class SourcePane extends LivePane {
    private static final int BYTES_WIDTH = 8;

    /** A row is a line of the source, or a remark on the line above. */
    private record Entry(Source.Line line, Optional<Diagnostic> remark) {}

    final CodeRows code;

    private final Label size = Controls.keepsSize(Controls.label("size"));
    private final ProgressBar fill = Controls.growing(Controls.styled(new ProgressBar(), Styles.SMALL));
    private final Banner failure = new Banner("assembly-failure", "error");
    private List<Entry> entries = List.of();
    private Moment shown;
    private Optional<Moment> followed = Optional.empty();

    SourcePane(Link link) {
        shown = link.moment();
        code = new CodeRows(
                link,
                new Rows("source", "This program has no source. Open its .asm file to debug it by line."),
                index -> entries.get(index).line.codeOffset().map(Target::address));
        setTop(new VBox(Controls.bar(size, fill), failure));
        setCenter(code.rows);
        load();
    }

    @Override
    public void show(Moment moment) {
        Moment old = shown;
        shown = moment;
        if (moment.hasOtherProgramThan(old) || !moment.now().assemblyFailure.equals(old.now().assemblyFailure)) {
            load();
        }
        code.rows.show(entries.size(), this::row);
        if (moment.isPaused() && followed.map(moment::hasMovedSince).orElse(true)) {
            followed = Optional.of(moment);
            reveal(this::holdsNext);
        }
    }

    private void load() {
        Target target = shown.now().target;
        Optional<AssemblyFailed> failed = shown.now().assemblyFailure;
        size.setText(target.summary());
        fill.setProgress((double) target.size() / target.sizeLimit());
        failed.ifPresentOrElse(
                error -> failure.show("The saved source does not assemble. The last good build stays."), failure::hide);
        List<Source.Line> lines = failed.map(SourcePane::unassembled)
                .or(() -> target.source().map(Source::lines))
                .orElse(List.of());
        List<Diagnostic> remarks = failed.map(AssemblyFailed::errors).orElse(target.warnings());
        entries = new ArrayList<>();
        for (Source.Line line : lines) {
            entries.add(new Entry(line, Optional.empty()));
            remarks.stream()
                    .filter(remark -> lineOf(remark, lines.size()) == line.number())
                    .forEach(remark -> entries.add(new Entry(withoutBytes(0, ""), Optional.of(remark))));
        }
        code.rows.show(entries.size(), this::row);
        reveal(entry -> entry.remark.filter(Diagnostic::error).isPresent());
    }

    private static List<Source.Line> unassembled(AssemblyFailed failed) {
        List<Source.Line> lines = new ArrayList<>();
        failed.text().lines().forEach(text -> lines.add(withoutBytes(lines.size() + 1, text)));
        return lines;
    }

    private static Source.Line withoutBytes(int number, String text) {
        return new Source.Line(number, text, List.of());
    }

    /** A remark about another file, or about no line, stands at the top. */
    private int lineOf(Diagnostic remark, int lines) {
        return isAboutThisFile(remark) ? Math.max(1, Math.min(lines, remark.line())) : 1;
    }

    private boolean isAboutThisFile(Diagnostic remark) {
        return remark.file().equals(shown.now().target.requireSource().name());
    }

    private void reveal(Predicate<Entry> wanted) {
        IntStream.range(0, entries.size())
                .filter(index -> wanted.test(entries.get(index)))
                .findFirst()
                .ifPresent(code.rows::reveal);
    }

    private boolean holdsNext(Entry entry) {
        return Target.offsetOf(shown.now().pc())
                .filter(offset -> entry.line.spans().stream().anyMatch(span -> span.contains(offset)))
                .isPresent();
    }

    private Row row(int index) {
        Entry entry = entries.get(index);
        if (entry.remark.isPresent()) {
            Diagnostic remark = entry.remark.get();
            String text = isAboutThisFile(remark) ? remark.message() : remark.toString();
            return new Row().skip(7).add("▲ " + text, remark.error() ? Ink.ERROR : Ink.WARNING);
        }
        Row row = CodeRows.margin(shown, entry.line.codeOffset().map(Target::address), holdsNext(entry))
                .right(entry.line.number(), String.valueOf(entries.size()).length(), Ink.DIM);
        int text = row.length() + BYTES_WIDTH + 1;
        row.add(CodeRows.bytes(Hex.bytes(shown.now().target.bytesOf(entry.line)), BYTES_WIDTH), Ink.DIM);
        return Syntax.add(row.at(text), Row.withoutTabs(entry.line.text()));
    }
}
