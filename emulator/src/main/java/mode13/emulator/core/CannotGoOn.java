package mode13.emulator.core;

/** The program needs something that the machine does not have. The message is one line for the user. */
public final class CannotGoOn extends RuntimeException {
    private static final long serialVersionUID = 1;

    public CannotGoOn(String reason) {
        super(reason);
    }
}
