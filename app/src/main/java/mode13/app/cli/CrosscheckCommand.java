package mode13.app.cli;

import java.util.Locale;
import java.util.concurrent.Callable;
import mode13.debugger.EngineComparison;
import mode13.debugger.io.Throttle;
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
        footerHeading = "%nExamples:%n",
        footer = {"  mode13 crosscheck snake --frames 700", "  mode13 crosscheck intro.com --frames 3"})
final class CrosscheckCommand implements Callable<Integer> {
    private static final long MILLIS_BETWEEN_REPORTS = 5000;

    @Option(names = "--frames", paramLabel = "N", description = "Stop after N video frames (default: 10).")
    int frames = 10;

    @Mixin
    CyclesOption speed = new CyclesOption();

    @Mixin
    ProgramParameters program = new ProgramParameters();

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
            Throttle reports = new Throttle(MILLIS_BETWEEN_REPORTS);
            while (comparison.frames() < frames
                    && comparison.ending().isEmpty()
                    && comparison.difference().isEmpty()) {
                if (reports.pass()) {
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
        return ExitStatus.ENGINES_DIFFER;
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
        if (comparison.ending().orElse(null) instanceof Ending.Exited exited) {
            // As a status, the program's code could be taken for a difference.
            streams.line("exited with code " + exited.code());
            return 0;
        }
        return ExitStatus.of(comparison.ending(), streams);
    }
}
