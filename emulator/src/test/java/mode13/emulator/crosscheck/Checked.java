package mode13.emulator.crosscheck;

import java.util.function.Function;
import mode13.emulator.BareMachine;
import mode13.emulator.Machine;
import mode13.emulator.core.Board;
import mode13.emulator.core.Clock;
import mode13.emulator.core.Engine;
import mode13.emulator.jvm.JvmEngine;
import mode13.emulator.unicorn.KnownFaults;
import mode13.emulator.unicorn.UnicornEngine;

/** A bare machine on which the interpreter is checked against a second engine. */
final class Checked implements AutoCloseable {
    final Machine machine;
    CrossCheck check;

    Checked(byte[] program, Function<Board, Engine> second) {
        Contender jvm = new Contender("jvm", board -> new JvmEngine(board, JvmEngine.Compile.NEVER));
        machine = BareMachine.load(
                program,
                Clock.DEFAULT_CYCLES,
                board -> check = new CrossCheck(board, jvm, new Contender("other", second), KnownFaults::cover));
    }

    Checked(byte[] program) {
        this(program, UnicornEngine::new);
    }

    @Override
    public void close() {
        machine.close();
    }
}
