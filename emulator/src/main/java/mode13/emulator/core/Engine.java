package mode13.emulator.core;

/**
 * Executes instructions on a {@link Board}, and advances its clock by one for each instruction or iteration of a REP.
 * The machine around it delivers hardware interrupts, runs the firmware, skips waits and looks for breakpoints.
 */
public interface Engine extends AutoCloseable {
    /**
     * Executes one instruction, with the fault or the single-step trap that it raises.
     *
     * @throws CannotGoOn before an instruction that is not emulated
     */
    void step();

    /**
     * Executes at least one instruction, and as many more as suits it. It never runs past the clock's deadline, past
     * a {@link Hit} or into one, into a {@link Mark#STOP}, or on when a hardware interrupt could be taken. It may
     * pass a breakpoint if {@link Breaks#wouldStop} allows, and call the {@link Services} itself.
     */
    default void advance() {
        step();
    }

    /** How many instructions it runs in well under 100 ms at its slowest. A run that can be cancelled is cut so. */
    default long longestSlice() {
        return 1 << 20;
    }

    @Override
    default void close() {}
}
