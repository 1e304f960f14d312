package mode13.debugger.command;

import java.nio.file.Path;
import java.util.List;
import mode13.emulator.vga.Picture;

/** Where the results of commands go. */
public interface Console {
    void line(String text);

    /** Something that the user should know, but did not ask for. */
    void warn(String text);

    /** Writes a PNG file, unless it is one of the inputs. */
    void screenshot(Picture picture, Path file, List<Path> inputs);
}
