package mode13.debugger;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import mode13.debugger.source.Includes;
import mode13.debugger.target.Target;

/** When a source and the files that it includes were last saved, as they are now. */
final class SourceStamps {
    private static final long MISSING = 0;

    private final Map<Path, Long> stamps = new HashMap<>();

    /** It reads the source anew, for an edit that does not assemble may include other files than the last build. */
    SourceStamps(Target target) {
        target.file().filter(file -> target.source().isPresent()).ifPresent(file -> {
            stamps.put(file, stampOf(file));
            Includes.of(file).forEach(included -> stamps.put(included, stampOf(included)));
        });
    }

    /** A file that has gone does not count, since some editors remove it in the middle of saving. */
    boolean haveChanged() {
        return stamps.entrySet().stream().anyMatch(then -> {
            long now = stampOf(then.getKey());
            return now != MISSING && now != then.getValue();
        });
    }

    private static long stampOf(Path path) {
        File file = path.toFile();
        return file.lastModified() * 31 + file.length();
    }
}
