package mode13.emulator.jvm;

import mode13.emulator.core.Board;
import mode13.emulator.core.Engine;

/** The engine that runs on the JVM. */
public final class JvmEngine implements Engine {
    /** When code is compiled. */
    public enum Compile {
        NEVER,
        WHEN_HOT,
        ALWAYS
    }

    public JvmEngine(Board board, Compile policy) {}

    @Override
    public void step() {
        throw new UnsupportedOperationException();
    }
}
