package mode13.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import mode13.app.capture.Png;
import mode13.debugger.Observer;
import mode13.debugger.command.Console;
import mode13.debugger.io.Throttle;
import mode13.emulator.vga.Picture;

/** Prints the program's text and the debugger's, so that each of the debugger's lines starts a line. */
final class Transcript implements Observer, Console {
    private static final long MILLIS_BETWEEN_REPORTS = 300;
    private static final String PROGRESS = "\rsearching... %2d%% (Ctrl-C cancels)";

    private final Streams streams;
    private final boolean showsProgress;
    private final Throttle reports = new Throttle(MILLIS_BETWEEN_REPORTS);
    private boolean inMidLine;
    private boolean progressShown;

    Transcript(Streams streams, boolean showsProgress) {
        this.streams = streams;
        this.showsProgress = showsProgress;
    }

    @Override
    public void print(String text) {
        streams.print(text);
        inMidLine = text.isEmpty() ? inMidLine : !text.endsWith("\n");
    }

    @Override
    public void line(String text) {
        startLine();
        streams.line(text);
    }

    @Override
    public void warn(String text) {
        startLine();
        streams.complain(text);
    }

    @Override
    public void notice(String line) {
        warn(line);
    }

    @Override
    public void screenshot(Picture picture, Path file, List<Path> inputs) {
        Png.write(picture, file, inputs);
    }

    @Override
    public void running() {
        streams.flush();
    }

    /** Progress shows once the command that starts now has taken a while. */
    void commandStarts() {
        reports.restart();
    }

    @Override
    public void searching(double done) {
        if (showsProgress && reports.pass()) {
            if (!progressShown) {
                startLine();
            }
            streams.print(String.format(Locale.ROOT, PROGRESS, (int) (100 * done)));
            streams.flush();
            progressShown = true;
        }
    }

    /** Ends the program's unfinished line, and rubs out the progress. */
    void startLine() {
        if (progressShown) {
            streams.print("\r" + " ".repeat(PROGRESS.length()) + "\r");
        } else if (inMidLine) {
            streams.line("");
        }
        progressShown = false;
        inMidLine = false;
    }

    void flush() {
        startLine();
        streams.flush();
    }
}
