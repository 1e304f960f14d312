package mode13.debugger.io;

import java.nio.file.Path;

/** Where mode13 keeps things for its user. */
public final class UserFolders {
    private UserFolders() {}

    /** The folder for downloads, settings and the history of commands. It may not exist yet. */
    public static Path data() {
        String chosen = System.getenv("XDG_DATA_HOME");
        if (chosen != null && !chosen.isEmpty()) {
            return Path.of(chosen, "mode13");
        }
        String system = System.getProperty("os.name");
        String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
        if (system.startsWith("Windows")) {
            return Path.of(System.getenv().getOrDefault("LOCALAPPDATA", home), "mode13");
        }
        return Path.of(home, system.startsWith("Mac") ? "Library/Application Support" : ".local/share", "mode13");
    }
}
