package mode13.app.window;

import java.nio.file.Path;
import java.util.Optional;

/** Asks the user for files. */
interface Choosers {
    Optional<Path> toOpen();

    /** Takes the program's name or a file's path, and the ending of the file to suggest for it. */
    Optional<Path> toSave(String program, String ending);
}
