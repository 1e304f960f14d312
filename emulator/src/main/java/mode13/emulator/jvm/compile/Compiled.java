package mode13.emulator.jvm.compile;

/** The generated method of a region. It is a class because a call through an interface takes longer. */
abstract class Compiled {
    /**
     * Runs from the entry for at most {@code budget} ticks, and leaves exact state and time behind. It also leaves when
     * it comes back to the entry with fewer than {@code floor} ticks left.
     */
    abstract void run(int budget, int floor);
}
