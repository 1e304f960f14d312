package mode13.maze;

/**
 * What MidiMaze II keeps about a maze. A name or an author that is not known is empty.
 *
 * @param registered whether only the registered version of the game may load it
 */
public record Title(String name, String author, boolean registered) {
    public static final Title NONE = new Title("", "", false);

    /** The name and the author on one line, without control characters. Empty if neither is known. */
    public String caption() {
        String by = author.isBlank() ? "" : " by " + author.strip();
        return (name.strip() + by).replaceAll("[\\p{Cc}\\p{Cs}\\p{Cn}]", " ").strip();
    }
}
