package mode13.debugger.target;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import mode13.debugger.io.UserFolders;
import mode13.debugger.source.Span;
import mode13.debugger.source.Symbols;

/** Ernő Zalka's MZESOLVR. It is no part of this project: this class knows how to find it, and what lies where in it. */
public final class Original {
    public static final String NAME = "mzesolvr";
    static final int SIZE = 256;

    private static final String FILE = NAME + ".com";
    private static final String SHA_256 = "5bd1cf2851803167b3931fc746c6249027dc99051c0f0a69d7f235598f7910a5";
    private static final String RING = "snake 0x200 128 2 cursor 0x1fc live 126 empty 0xa000";
    private static final Symbols SYMBOLS = new Symbols(
            Map.of(
                    "start", 0x100,
                    "main_loop", 0x130,
                    "plot", 0x1B1,
                    "directions", 0x1BE,
                    "row", 0x1FA,
                    "cursor", 0x1FC,
                    "head", 0x1FE,
                    "body", 0x200),
            Map.of(),
            List.of(new Span(0x1BE, 0x142, true)));

    private Original() {}

    /** Where a download is kept. */
    public static Path home() {
        return UserFolders.data().resolve(FILE);
    }

    /** A true copy in the checkout's roms folder, in any letter case, or at {@link #home}. */
    public static Optional<Path> find() {
        String root = System.getProperty("mode13.root");
        File[] copies =
                root == null ? null : new File(root, "roms").listFiles((in, name) -> name.equalsIgnoreCase(FILE));
        Stream<Path> inRoms =
                copies == null ? Stream.empty() : Arrays.stream(copies).map(File::toPath);
        return Stream.concat(inRoms, Stream.of(home())).filter(Original::isCopy).findFirst();
    }

    private static boolean isCopy(Path file) {
        try {
            return Files.size(file) == SIZE && matches(Files.readAllBytes(file));
        } catch (IOException e) {
            return false;
        }
    }

    public static boolean matches(byte[] image) {
        return image.length == SIZE && sha256(image).equals(SHA_256);
    }

    public static String sha256(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Gives the original its ring, and its labels unless a source has brought its own. */
    static Target recognise(Target target) {
        if (!matches(target.program().image())) {
            return target;
        }
        return new Target(
                target.program(),
                target.source().isPresent() ? target.symbols() : SYMBOLS,
                target.source(),
                target.rings().isEmpty() ? List.of(RING) : target.rings(),
                target.warnings(),
                target.file(),
                target.otherFiles());
    }
}
