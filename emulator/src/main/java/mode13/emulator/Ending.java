package mode13.emulator;

/** Why the machine runs no further. */
public sealed interface Ending {
    /** The program ended itself. */
    record Exited(int code) implements Ending {}

    /** The machine cannot go on, for a reason that fits on one line. */
    record Failed(String reason) implements Ending {}
}
