package mode13.emulator.core;

/**
 * Saves or restores state. One method of a {@link Stateful} serves both ways, so the two cannot drift apart:
 * {@code index = state.value(index)} writes the index when saving and reads it when restoring.
 */
public interface State {
    long value(long value);

    /** Saves the array, or fills it. */
    void bytes(byte[] bytes);

    default int value(int value) {
        return (int) value((long) value);
    }

    /** Saves the array, or fills it. */
    default void values(int[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = value(values[i]);
        }
    }

    default boolean value(boolean value) {
        return value(value ? 1 : 0) != 0;
    }
}
