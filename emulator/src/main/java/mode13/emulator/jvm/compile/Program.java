package mode13.emulator.jvm.compile;

import mode13.emulator.core.Mark;
import mode13.emulator.jvm.lower.Lowered;
import org.jspecify.annotations.Nullable;

/** What the compiler asks about the code. Places are far pointers. */
public interface Program {
    /** The instruction at a place, for a shape of the x87's stack. */
    Lowered instructionAt(int pointer, int stack);

    /** The {@link Mark#STOP} marks at an instruction. */
    int marksAt(Lowered instruction);

    /** Whether a region must leave before this instruction. */
    boolean keepsOut(Lowered instruction);

    /** The region that would run from a place, for a shape of the x87's stack. */
    @Nullable
    Region regionAt(int pointer, int stack);
}
