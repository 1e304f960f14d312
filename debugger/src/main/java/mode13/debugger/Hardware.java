package mode13.debugger;

import mode13.emulator.Machine;
import mode13.emulator.core.Board;
import mode13.emulator.core.Clock;
import mode13.emulator.core.Engine;
import mode13.emulator.jvm.JvmEngine;

/**
 * The machine that the user has asked for.
 *
 * @param cycles instructions per emulated millisecond
 */
public record Hardware(int cycles, EngineKind engine, JvmEngine.Compile compile) {
    public static final Hardware USUAL = new Hardware(Clock.DEFAULT_CYCLES, EngineKind.JVM, JvmEngine.Compile.WHEN_HOT);

    public Machine build() {
        return new Machine(cycles, this::engineFor);
    }

    private Engine engineFor(Board board) {
        return switch (engine) {
            case JVM -> new JvmEngine(board, compile);
        };
    }
}
