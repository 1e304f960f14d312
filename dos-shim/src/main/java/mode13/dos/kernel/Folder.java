package mode13.dos.kernel;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The program's own folder, which it sees as C:\. Each listing and file is read from the host once and then kept, so
 * a replay sees what the first run saw, even if the host's file has changed since.
 */
final class Folder {
    static final int MOST_BYTES = 64 << 20;

    /** A file's number, or why there is none. */
    record Found(DosError error, int file) {
        static Found not(DosError error) {
            return new Found(error, -1);
        }
    }

    private final @Nullable Path root;
    private final Map<Path, Map<String, Path>> listings = new HashMap<>();
    private final Map<Path, Found> loaded = new HashMap<>();
    private final List<byte[]> contents = new ArrayList<>();
    private int bytesLeft = MOST_BYTES;

    Folder(@Nullable Path root) {
        this.root = root;
    }

    byte[] contents(int file) {
        return contents.get(file);
    }

    /** Follows a DOS path. Only names from the listings are ever joined to the root, never the program's own text. */
    Found find(String dosPath) {
        String path = dosPath.strip().toUpperCase(Locale.ROOT).replaceFirst("^C:", "");
        if (root == null || path.contains(":")) {
            return Found.not(root == null ? DosError.FILE_NOT_FOUND : DosError.PATH_NOT_FOUND);
        }
        Deque<Path> trail = new ArrayDeque<>(List.of(root));
        String[] names = path.split("[\\\\/]", -1);
        for (int i = 0; i < names.length; i++) {
            if (names[i].equals("..")) {
                trail.pop();
            } else if (!names[i].isEmpty() && !names[i].equals(".")) {
                Path entry =
                        listings.computeIfAbsent(trail.element(), this::list).get(names[i].replaceFirst("\\.$", ""));
                if (entry == null) {
                    return Found.not(i == names.length - 1 ? DosError.FILE_NOT_FOUND : DosError.PATH_NOT_FOUND);
                }
                trail.push(entry);
            }
            if (trail.isEmpty()) {
                return Found.not(DosError.PATH_NOT_FOUND);
            }
        }
        return loaded.computeIfAbsent(trail.element(), this::load);
    }

    /** The entries by their names in capitals, without the links that lead out. */
    private Map<String, Path> list(Path folder) {
        Map<String, Path> entries = new HashMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            files.filter(file -> !Files.isSymbolicLink(file) || isInside(file))
                    .sorted()
                    .forEach(file -> entries.putIfAbsent(
                            String.valueOf(file.getFileName()).toUpperCase(Locale.ROOT), file));
            return entries;
        } catch (IOException | UncheckedIOException e) {
            return Map.of();
        }
    }

    private boolean isInside(Path file) {
        try {
            return root != null && file.toRealPath().startsWith(root.toRealPath());
        } catch (IOException e) {
            return false;
        }
    }

    private Found load(Path file) {
        try {
            if (!isInside(file) || !Files.isRegularFile(file)) {
                return Found.not(DosError.ACCESS_DENIED);
            } else if (Files.size(file) > bytesLeft) {
                return Found.not(DosError.OUT_OF_MEMORY);
            }
            try (InputStream in = Files.newInputStream(file)) {
                contents.add(in.readNBytes(bytesLeft));
            }
            bytesLeft -= contents(contents.size() - 1).length;
            return new Found(DosError.NONE, contents.size() - 1);
        } catch (IOException e) {
            return Found.not(DosError.ACCESS_DENIED);
        }
    }
}
