package mode13.testing;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Assembles test programs with the NASM on the PATH. */
public final class Nasm {
    private Nasm() {}

    public static void require() {
        Needs.require(
                Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(folder -> new File(folder, "nasm").canExecute()),
                "NASM is not installed");
    }

    /** Assembles the body of a .COM program. */
    public static byte[] assemble(String source) {
        try {
            Path file = Files.createTempFile("mode13", ".asm");
            try {
                return assemble(Files.writeString(file, "bits 16\norg 100h\n" + source + "\n"));
            } finally {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    public static byte[] assemble(Path source, String... options) {
        require();
        try {
            Path output = Files.createTempFile("mode13", ".com");
            try {
                ProcessBuilder command = new ProcessBuilder(
                        "nasm", "-i" + source.toAbsolutePath().getParent() + "/", "-o" + output, source.toString());
                command.command().addAll(Arrays.asList(options));
                Process nasm = command.redirectErrorStream(true).start();
                String messages = new String(nasm.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
                if (nasm.waitFor() != 0) {
                    throw new AssertionError(messages);
                }
                return Files.readAllBytes(output);
            } finally {
                Files.deleteIfExists(output);
            }
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
