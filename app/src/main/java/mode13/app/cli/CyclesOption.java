package mode13.app.cli;

import mode13.debugger.io.UserError;
import mode13.emulator.core.Clock;
import picocli.CommandLine.Option;

/** The option that sets the emulated processor's speed. */
final class CyclesOption {
    private static final int MOST_CYCLES = 10_000_000;

    @Option(
            names = "--cycles",
            paramLabel = "N",
            description = "Instructions per emulated millisecond, as in DOSBox (default: 100000).")
    int cycles = Clock.DEFAULT_CYCLES;

    int cycles() {
        if (cycles < 1 || cycles > MOST_CYCLES) {
            throw new UserError("--cycles must be from 1 to " + MOST_CYCLES + ", not " + cycles);
        }
        return cycles;
    }
}
