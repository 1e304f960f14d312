package mode13.app.cli;

import mode13.debugger.EngineKind;
import mode13.debugger.Hardware;
import mode13.emulator.jvm.JvmEngine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose the emulated machine. */
final class HardwareOptions {
    @Mixin
    CyclesOption speed = new CyclesOption();

    @Option(names = "--engine", paramLabel = "NAME", description = "One of: ${COMPLETION-CANDIDATES} (default: jvm).")
    EngineKind engine = EngineKind.JVM;

    @Option(names = "--no-compile", description = "Only interpret. The results are the same, and come slower.")
    boolean interpreted;

    Hardware hardware() {
        return new Hardware(speed.cycles(), engine, interpreted ? JvmEngine.Compile.NEVER : JvmEngine.Compile.WHEN_HOT);
    }
}
