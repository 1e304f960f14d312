package mode13.emulator.jvm.compile;

import mode13.emulator.jvm.lower.Lowered;
import org.jspecify.annotations.Nullable;

/** What the compiler asks about the code in one segment. */
public interface Program {
    /** The instruction at an offset, for a shape of the x87's stack. */
    Lowered instructionAt(int ip, int stack);

    /** Whether a region must leave before this instruction. */
    boolean keepsOut(Lowered instruction);

    /** The region that would run from an offset, for a shape of the x87's stack. */
    @Nullable
    Region regionAt(int ip, int stack);
}
