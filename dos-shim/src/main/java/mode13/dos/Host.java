package mode13.dos;

/** Where a program's words go. Going back in time runs the program again, so the owner mutes it during replay. */
public interface Host {
    /** Hears nothing. */
    Host DEAF = new Host() {
        @Override
        public void print(String text) {}

        @Override
        public void notice(String line) {}
    };

    /**
     * The program's console text, decoded from code page 437, with its control characters left in. It is all that the
     * program prints through DOS, and what it prints through the BIOS in a text mode.
     */
    void print(String text);

    /** One line about something that the program asked for and the machine lacks. */
    void notice(String line);

    /**
     * Whether DOS's standard output goes only here and not to the screen too, as after {@code PROGRAM > FILE}. It is
     * asked once, at the start, and suits a run whose picture nobody sees.
     */
    default boolean redirectsOutput() {
        return false;
    }
}
