package mode13.emulator.jvm.lower;

import java.util.Optional;
import mode13.emulator.core.Missing;
import mode13.emulator.core.Vector;

/** Valid instructions that our processor does not have. */
final class Unsupported {
    private Unsupported() {}

    static void lower(Builder b) {
        Optional<Missing> missing = Missing.featureOf(b.instruction);
        missing.ifPresent(feature -> b.host(feature::stopUnlessProbed));
        b.fault(Vector.INVALID_OPCODE);
    }
}
