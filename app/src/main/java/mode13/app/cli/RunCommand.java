package mode13.app.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import mode13.app.ProgramSource;
import mode13.app.RunRequest;
import mode13.debugger.Hardware;
import mode13.debugger.io.UserError;
import mode13.debugger.target.Target;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code mode13 run}. */
@Command(
        name = "run",
        customSynopsis = "mode13 run [OPTIONS] [FILE] [-- ARGS]",
        description = "Run a program, in a window or without one.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  mode13 run slashes",
            "  mode13 run intro.asm --paused",
            "  mode13 run snake --headless --frames 350 --screenshot snake.png",
            "  mode13 run tool.com --headless -- /x input.txt"
        })
final class RunCommand implements Callable<Integer> {
    static final String HEADLESS = "--headless";

    @Option(names = HEADLESS, description = "No window and no pacing. The program's text goes to stdout.")
    boolean headless;

    @Option(names = "--paused", description = "Open in the debugger, at the first instruction.")
    boolean paused;

    @Option(names = "--frames", paramLabel = "N", description = "Stop after N video frames; 70 make a second.")
    @Nullable
    Integer frames;

    @Option(names = "--screenshot", paramLabel = "OUT.png", description = "Save the last picture.")
    @Nullable
    Path screenshot;

    @Option(names = "--record", paramLabel = "OUT.gif", description = "Save an animation at true speed.")
    @Nullable
    Path record;

    @Option(names = "--audio", paramLabel = "OUT.wav", description = "Save the speaker's, Covox's and MIDI's sound.")
    @Nullable
    Path audio;

    @Mixin
    HardwareOptions machine = new HardwareOptions();

    @Mixin
    ProgramSource program;

    private final Streams streams;

    RunCommand(Streams streams, ProgramSource program) {
        this.streams = streams;
        this.program = program;
    }

    @Override
    public Integer call() {
        check();
        if (headless) {
            return new HeadlessRun(request(), streams).run();
        }
        return new WindowRun(streams).run(this::request);
    }

    private RunRequest request() {
        Hardware hardware = machine.hardware();
        Target target = program.open();
        return new RunRequest(
                target,
                hardware,
                paused,
                Optional.ofNullable(frames),
                Optional.ofNullable(screenshot),
                Optional.ofNullable(record),
                Optional.ofNullable(audio));
    }

    private void check() {
        if (frames != null && frames < 0) {
            throw new UserError("--frames must not be negative");
        }
        if (headless && paused) {
            throw new UserError("--paused needs the window; without one, use 'mode13 debug'");
        }
        checkApart("--screenshot", screenshot, "--record", record);
        checkApart("--screenshot", screenshot, "--audio", audio);
        checkApart("--record", record, "--audio", audio);
    }

    private static void checkApart(String option, @Nullable Path file, String otherOption, @Nullable Path other) {
        if (file != null
                && other != null
                && file.toAbsolutePath()
                        .normalize()
                        .equals(other.toAbsolutePath().normalize())) {
            throw new UserError(option + " and " + otherOption + " name the same file");
        }
    }
}
