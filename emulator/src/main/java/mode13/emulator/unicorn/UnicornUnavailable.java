package mode13.emulator.unicorn;

/** Unicorn cannot be used on this computer. The message is one line that says what to install. */
public final class UnicornUnavailable extends IllegalStateException {
    private static final long serialVersionUID = 1;

    UnicornUnavailable(String cause) {
        super("the Unicorn engine needs libunicorn 2, " + cause
                + ": install it with `apt install libunicorn2` or `brew install unicorn`");
    }
}
