package mode13.app.cli;

import mode13.debugger.EngineKind;
import mode13.debugger.Hardware;
import mode13.debugger.io.UserError;
import mode13.emulator.core.Clock;
import mode13.emulator.jvm.JvmEngine;
import picocli.CommandLine.Option;

/** The options that choose the emulated machine. */
final class HardwareOptions {
    private static final int MOST_CYCLES = 10_000_000;

    @Option(
            names = "--cycles",
            paramLabel = "N",
            description = "Instructions per emulated millisecond, as in DOSBox (default: 100000).")
    int cycles = Clock.DEFAULT_CYCLES;

    @Option(names = "--engine", paramLabel = "NAME", description = "One of: ${COMPLETION-CANDIDATES} (default: jvm).")
    EngineKind engine = EngineKind.JVM;

    @Option(names = "--no-compile", description = "Only interpret. The results are the same, and come slower.")
    boolean interpreted;

    Hardware hardware() {
        if (cycles < 1 || cycles > MOST_CYCLES) {
            throw new UserError("--cycles must be from 1 to " + MOST_CYCLES + ", not " + cycles);
        }
        return new Hardware(cycles, engine, interpreted ? JvmEngine.Compile.NEVER : JvmEngine.Compile.WHEN_HOT);
    }
}
