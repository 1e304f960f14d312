package mode13.emulator.core;

/**
 * Services written in Java. Each stands behind a one-byte instruction in ROM that is marked {@link Mark#SERVICE}, so
 * programs reach it, hook it and chain to it as they would real code. Each visit costs one tick.
 */
public interface Firmware extends Stateful {
    /** How a service went. */
    enum Outcome {
        DONE,
        /** It used only registers, guest memory and ports, so a loop that calls it may be idle. */
        POLLED,
        /** It needs the user's input: the processor halts with interrupts on, and it is called again after the next. */
        WAITING
    }

    /** Runs the service at a linear address. IP already points past it. */
    Outcome serve(int address);

    /** Whether a timer interrupt runs any of the program's own code. */
    boolean timerIsHooked();
}
