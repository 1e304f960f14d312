package mode13.app.cli;

import java.util.Optional;
import mode13.emulator.Ending;

/** What the process returns, where that is not the program's own code. */
final class ExitStatus {
    static final int ENGINES_DIFFER = 1;
    static final int WRONG_CALL = 2;
    static final int CANNOT_GO_ON = 3;

    private ExitStatus() {}

    /** The status after a run, which is 0 if the program has not ended. A fault is named. */
    static int of(Optional<Ending> ending, Streams streams) {
        if (ending.orElse(null) instanceof Ending.Failed failed) {
            streams.complain(failed.reason());
            return CANNOT_GO_ON;
        }
        return ending.map(exited -> ((Ending.Exited) exited).code()).orElse(0);
    }
}
