package mode13.emulator.core;

/** A device that acts by itself at times that it knows beforehand. */
public interface Timed {
    /** When it next acts, or {@link Clock#NEVER}. After moving this earlier, call {@link Clock#reschedule}. */
    long nextEvent();

    /** Acts, and so moves the next event into the future. */
    void fire();
}
