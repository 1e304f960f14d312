package mode13.dos;

/** Where a program's words go. Going back in time runs the program again, so the owner mutes it during replay. */
public interface Host {
    /** The program's console text, decoded from code page 437, with its control characters left in. */
    void print(String text);

    /** One line about something that the program asked for and the machine lacks. */
    void notice(String line);
}
