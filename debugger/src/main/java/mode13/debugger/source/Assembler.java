package mode13.debugger.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mode13.debugger.io.UserError;

/** Assembles a source with the user's NASM. It writes only to a temporary folder. */
public final class Assembler {
    private static final int LARGEST_FILE = 16 << 20;
    private static final int PATIENCE_SECONDS = 10;
    private static final Pattern MESSAGE = Pattern.compile("(.*?)(?::(\\d{1,9}))?: (error|fatal|panic|warning): (.*)");
    /** UTF-8's byte-order mark, byte by byte. NASM would take it for a label. */
    private static final String MARK = "^\u00EF\u00BB\u00BF";

    /** A program's bytes, what is known about them, and the assembler's warnings. */
    public static final class Output {
        public final byte[] image;
        public final Build build;
        public final List<Diagnostic> warnings;

        private Output(byte[] image, Build build, List<Diagnostic> warnings) {
            this.image = image;
            this.build = build;
            this.warnings = warnings;
        }
    }

    private final Path file;
    private final String name;
    private final Path folder;
    private final Path copy;

    private Assembler(Path file, Path folder) {
        this.file = file;
        this.folder = folder;
        name = String.valueOf(file.getFileName());
        copy = folder.resolve("source.asm");
    }

    /** Throws {@link AssemblyFailed} if the source has errors. */
    public static Output assemble(Path file) {
        try {
            Path folder = Files.createTempDirectory("mode13");
            try {
                return new Assembler(file, folder).run();
            } finally {
                for (File made : folder.toFile().listFiles()) {
                    Files.delete(made.toPath());
                }
                Files.delete(folder);
            }
        } catch (IOException e) {
            throw new UserError("cannot assemble " + file, e);
        }
    }

    private Output run() throws IOException {
        byte[] source =
                new String(read(file), ISO_8859_1).replaceFirst(MARK, "").getBytes(ISO_8859_1);
        Files.write(copy, source);
        String text = new String(source, UTF_8);
        boolean succeeded = nasm();
        String messages = text("messages");
        List<Diagnostic> diagnostics = messages.lines()
                .map(MESSAGE::matcher)
                .filter(Matcher::matches)
                .map(this::diagnostic)
                .toList();
        if (!succeeded) {
            List<Diagnostic> errors =
                    diagnostics.stream().filter(Diagnostic::error).toList();
            throw new AssemblyFailed(
                    text,
                    errors.isEmpty() ? List.of(new Diagnostic(name, 0, true, "NASM failed " + messages)) : errors);
        }
        return new Output(
                read(folder.resolve("image")), Build.of(name, text, text("listing"), text("map")), diagnostics);
    }

    private boolean nasm() throws IOException {
        // Included files are looked for beside the source. The map goes to stdout.
        ProcessBuilder command = new ProcessBuilder(
                        "nasm",
                        "-fbin",
                        "-i" + file.toAbsolutePath().getParent() + File.separator,
                        "--before",
                        "[map all]",
                        "-llisting",
                        "-oimage",
                        copy.toString())
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("map").toFile())
                .redirectError(folder.resolve("messages").toFile());
        Process nasm;
        try {
            nasm = command.start();
        } catch (IOException e) {
            throw new IOException("NASM is not installed, or not on the PATH", e);
        }
        try {
            if (nasm.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                return nasm.exitValue() == 0;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        nasm.destroyForcibly().onExit().join();
        throw new IOException("NASM did not finish in " + PATIENCE_SECONDS + " seconds");
    }

    private Diagnostic diagnostic(Matcher message) {
        return new Diagnostic(
                message.group(1).equals(copy.toString()) ? name : message.group(1),
                message.group(2) == null ? 0 : Integer.parseInt(message.group(2)),
                !message.group(3).equals("warning"),
                message.group(4));
    }

    private String text(String output) throws IOException {
        return new String(read(folder.resolve(output)), UTF_8);
    }

    static byte[] read(Path path) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = in.readNBytes(LARGEST_FILE + 1);
            if (bytes.length > LARGEST_FILE) {
                throw new IOException("it, or what it makes, is larger than 16 MB");
            }
            return bytes;
        }
    }
}
