package mode13.emulator.core;

/** A part of the machine that a checkpoint covers. */
public interface Stateful {
    void transfer(State state);
}
