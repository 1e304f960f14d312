package mode13.debugger;

import mode13.debugger.io.UserError;
import mode13.emulator.Machine;
import mode13.emulator.core.Board;
import mode13.emulator.core.Clock;
import mode13.emulator.core.Engine;
import mode13.emulator.jvm.JvmEngine;
import mode13.emulator.unicorn.UnicornEngine;
import mode13.emulator.unicorn.UnicornUnavailable;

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

    Engine engineFor(Board board) {
        return switch (engine) {
            case JVM -> new JvmEngine(board, compile);
            case UNICORN -> unicorn(board);
        };
    }

    private static Engine unicorn(Board board) {
        try {
            return new UnicornEngine(board);
        } catch (UnicornUnavailable e) {
            throw new UserError(String.valueOf(e.getMessage()));
        }
    }
}
