package mode13.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import mode13.emulator.core.Board;
import mode13.emulator.unicorn.UnicornEngine;
import mode13.emulator.unicorn.UnicornUnavailable;

/** What a test needs from outside the checkout. Without it the test is skipped, or fails when CI=true. */
public final class Needs {
    /** The root of the checkout. */
    public static final Path ROOT = Path.of(System.getProperty("mode13.root", ".."));

    private Needs() {}

    /** A file or folder of the reference material that lies beside the checkout. */
    public static Path shared(String name) {
        Path path = ROOT.resolve("../shared").resolve(name).normalize();
        require(Files.exists(path), path + " is absent");
        return path;
    }

    public static void unicorn() {
        try {
            new UnicornEngine(new Board(1)).close();
        } catch (UnicornUnavailable e) {
            require(false, e.getMessage());
        }
    }

    public static void require(boolean present, String reason) {
        if (!present && "true".equals(System.getenv("CI"))) {
            throw new AssertionError(reason);
        }
        assumeTrue(present, reason);
    }
}
