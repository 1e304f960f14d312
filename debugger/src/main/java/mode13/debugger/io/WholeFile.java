package mode13.debugger.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Collection;
import java.util.concurrent.ThreadLocalRandom;

/**
 * An output file that is written whole or not at all. Write to {@link #draft}, then {@link #commit}; closing without a
 * commit leaves what was there before. Every failure is a {@link UserError}.
 */
public final class WholeFile implements AutoCloseable {
    private final Path name;
    private final Path target;
    private final Path draft;
    /** A pipe or a device must be written to, not replaced. */
    private final boolean special;

    /** Checks at once that the file can be written, and that it is none of the files that were read. */
    public WholeFile(Path file, Collection<Path> inputs) {
        name = file;
        try {
            boolean exists = Files.exists(file);
            if (exists) {
                checkReplaceable(file, inputs);
            }
            special = exists && !Files.isRegularFile(file);
            target = exists && !special ? file.toRealPath() : file.toAbsolutePath();
            String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
            draft = special
                    ? Files.createTempFile("mode13", ".part")
                    : Files.createFile(target.resolveSibling(".mode13-" + unique + ".part"));
            draft.toFile().deleteOnExit();
        } catch (IOException e) {
            throw new UserError("cannot write " + file, e);
        }
    }

    public static void write(Path file, Collection<Path> inputs, byte[] content) {
        try (WholeFile output = new WholeFile(file, inputs)) {
            output.commit(content);
        }
    }

    private static void checkReplaceable(Path file, Collection<Path> inputs) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException("it is a folder");
        }
        for (Path input : inputs) {
            if (Files.exists(input) && Files.isSameFile(file, input)) {
                throw new IOException("it is the file that was opened");
            }
        }
        if (!Files.isWritable(file)) {
            throw new IOException("it is read-only");
        }
    }

    /** An empty file to write the content to. */
    public Path draft() {
        return draft;
    }

    /** The error to throw when writing the draft has failed. */
    public UserError failure(IOException cause) {
        return new UserError("cannot write " + name, cause);
    }

    public void commit(byte[] content) {
        try {
            Files.write(draft, content);
        } catch (IOException e) {
            throw failure(e);
        }
        commit();
    }

    /** Puts the draft in the file's place. */
    public void commit() {
        try {
            if (special) {
                try (OutputStream out = Files.newOutputStream(target)) {
                    Files.copy(draft, out);
                }
                return;
            }
            if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        try {
            Files.deleteIfExists(draft);
        } catch (IOException e) {
            throw failure(e);
        }
    }
}
