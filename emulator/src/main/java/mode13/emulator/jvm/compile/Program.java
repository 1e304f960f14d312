package mode13.emulator.jvm.compile;

import mode13.emulator.jvm.lower.Lowered;

/** What the compiler asks about the code in one segment. */
public interface Program {
    /** The instruction at an offset, for a shape of the x87's stack. */
    Lowered instructionAt(int ip, int stack);

    /** Whether a region must leave before this instruction. */
    boolean keepsOut(Lowered instruction);

    /** Whether a region starts here that has the new region's entry in it, and so can take over. */
    boolean takesOver(int ip);
}
