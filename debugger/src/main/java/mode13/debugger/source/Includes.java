package mode13.debugger.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the files that a source names in {@code %include} and {@code incbin}. It reads the text, since NASM lists none
 * for a source with errors, and 2.16.01 leaves the included ones out of {@code -MD}.
 */
public final class Includes {
    private static final Pattern DIRECTIVE = Pattern.compile("(?i)[^;]*?(%include|\\bincbin)\\s*([\"'`])(.+?)\\2");

    private final Path main;
    private final Set<Path> found = new LinkedHashSet<>();

    private Includes(Path main) {
        this.main = main;
    }

    /** With those that included files name in turn, and those that are missing. */
    public static List<Path> of(Path source) {
        Includes includes = new Includes(source);
        includes.scan(source);
        return List.copyOf(includes.found);
    }

    private void scan(Path file) {
        for (String line : text(file).lines().toList()) {
            Matcher directive = DIRECTIVE.matcher(line);
            if (directive.lookingAt()) {
                add(directive.group(3), directive.group(1).startsWith("%"));
            }
        }
    }

    private void add(String name, boolean isText) {
        try {
            Path file = main.resolveSibling(name);
            if (found.add(file) && isText) {
                scan(file);
            }
        } catch (InvalidPathException e) {
            // No file has that name, which NASM reports.
        }
    }

    /** NASM reports a file that cannot be read. */
    private static String text(Path file) {
        try {
            return Files.isRegularFile(file) ? new String(Assembler.read(file), UTF_8) : "";
        } catch (IOException e) {
            return "";
        }
    }
}
