package mode13.app.cli;

import java.util.Locale;
import java.util.concurrent.Callable;
import mode13.debugger.EngineComparison;
import mode13.debugger.io.UserError;
import mode13.debugger.target.Target;
import mode13.emulator.Ending;
import mode13.emulator.crosscheck.CrossCheck;
import mode13.emulator.crosscheck.Difference;
import mode13.emulator.crosscheck.Excuse;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code mode13 crosscheck}. */
@Command(
        name = "crosscheck",
        customSynopsis = "mode13 crosscheck [OPTIONS] [FILE] [-- ARGS]",
        description = "Run a program on both engines in step, and report their first difference.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {"  mode13 crosscheck snake --frames 700", "  mode13 crosscheck intro.com --frames 3"})
final class CrosscheckCommand implements Callable<Integer> {
    private static final int DIFFERENT = 1;
    private static final long NANOS_BETWEEN_REPORTS = 5_000_000_000L;

    @Option(names = "--frames", paramLabel = "N", description = "Stop after N video frames (default: 10).")
    int frames = 10;

    @Mixin
    CyclesOption speed = new CyclesOption();

    @Mixin
    ProgramParameters program = new ProgramParameters();

    @Mixin
    HelpOption help = new HelpOption();

    private final Streams streams;

    CrosscheckCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        if (frames < 0) {
            throw new UserError("--frames must not be negative");
        }
        Target target = program.open();
        try (EngineComparison comparison = new EngineComparison(target.program(), speed.cycles())) {
            long nextReport = System.nanoTime() + NANOS_BETWEEN_REPORTS;
            while (comparison.frames() < frames
                    && comparison.ending().isEmpty()
                    && comparison.difference().isEmpty()) {
                if (System.nanoTime() - nextReport >= 0) {
                    nextReport = System.nanoTime() + NANOS_BETWEEN_REPORTS;
                    streams.complain("checked " + comparison.frames() + " of " + frames + " frames");
                }
                comparison.runFrame();
            }
            return comparison.difference().map(this::report).orElseGet(() -> summarize(comparison));
        }
    }

    private int report(Difference difference) {
        streams.line("difference at time " + difference.time() + ", in " + difference.instruction());
        difference.details().forEach(detail -> streams.line("  " + detail));
        return DIFFERENT;
    }

    private int summarize(EngineComparison comparison) {
        CrossCheck check = comparison.check();
        streams.line(String.format(
                Locale.ROOT,
                "no difference in %,d instructions and %,d frames",
                check.compared(),
                comparison.frames()));
        streams.line(String.format(
                Locale.ROOT,
                "copied across: undefined flags or results %,d, last x87 bits %,d, Unicorn's known faults %,d",
                check.excused(Excuse.UNDEFINED),
                check.excused(Excuse.PRECISION),
                check.excused(Excuse.KNOWN_FAULT)));
        Ending ending = comparison.ending().orElse(null);
        if (ending instanceof Ending.Failed failed) {
            streams.complain(failed.reason());
            return Main.CANNOT_GO_ON;
        }
        if (ending instanceof Ending.Exited exited) {
            streams.line("exited with code " + exited.code());
        }
        return 0;
    }
}
