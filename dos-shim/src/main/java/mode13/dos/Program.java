package mode13.dos;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A .COM program and how it is called.
 *
 * @param arguments the command tail, without the space that DOS puts before it
 * @param folder the only folder whose files it can read, if any
 */
@SuppressWarnings("ArrayRecordComponent") // The image is never changed, and programs are not compared.
public record Program(
        String name,
        byte[] image,
        String arguments,
        @Nullable Path folder) {
    /** A segment, less the PSP and the word on the stack. */
    public static final int MAX_BYTES = 0x10000 - Psp.SIZE - 2;

    private static final int MAX_ARGUMENTS = 125;
    private static final int EXE_HEADER = 28;

    /** Says in one line why something cannot be run. */
    public static final class Unusable extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        Unusable(String reason) {
            super(reason);
        }
    }

    /** Throws {@link Unusable} if the image is no .COM program, or DOS could not pass the arguments. */
    public Program {
        String fault = faultOf(image);
        if (fault != null) {
            throw new Unusable(name + " " + fault);
        }
        if (arguments.length() > MAX_ARGUMENTS) {
            throw new Unusable("the arguments are longer than the " + MAX_ARGUMENTS + " characters that DOS can pass");
        }
    }

    /** Reads a .COM file, or throws {@link Unusable}. */
    public static Program read(Path file, String arguments) {
        if (!Files.isRegularFile(file)) {
            String fault = Files.isDirectory(file)
                    ? " is a folder"
                    : Files.exists(file) ? " is not a file" : " does not exist";
            throw new Unusable(file + fault);
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new Program(
                    String.valueOf(file.getFileName()),
                    in.readNBytes(MAX_BYTES + 1),
                    arguments,
                    file.toAbsolutePath().getParent());
        } catch (IOException e) {
            throw new Unusable(file + " cannot be read" + (Files.isReadable(file) ? "" : ": permission denied"));
        }
    }

    private static @Nullable String faultOf(byte[] image) {
        String start = new String(image, 0, Math.min(image.length, 256), StandardCharsets.UTF_8);
        String text = start.replace("\uFEFF", "").strip().toLowerCase(Locale.ROOT);
        if (image.length == 0) {
            return "is empty";
        } else if (image.length >= EXE_HEADER && (start.startsWith("MZ") || start.startsWith("ZM"))) {
            return "is an .EXE program, and only .COM programs are emulated";
        } else if (start.startsWith("PK\3\4")) {
            return "is a ZIP archive: unpack it and open the .COM file inside";
        } else if (Stream.of("<!doctype", "<html", "<head", "<?xml", "<!--").anyMatch(text::startsWith)) {
            return "is a web page, not a program: download the raw file";
        } else if (image.length > MAX_BYTES) {
            return "is too large: a .COM program has at most " + MAX_BYTES + " bytes";
        }
        return null;
    }
}
