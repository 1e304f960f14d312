package mode13.debugger.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
    private static final byte[] NEW = {'n', 'e', 'w'};

    @TempDir
    Path folder;

    @Test
    void anUnfinishedFileLeavesTheOldOneAndNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("out"), "old");
        try (WholeFile output = new WholeFile(file, List.of())) {
            Files.writeString(output.draft(), "half");
        }
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("out");
    }

    @Test
    void writesThroughALinkButNeverOverAnInput() throws IOException {
        Path file = Files.writeString(folder.resolve("intro.com"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        assertThatThrownBy(() -> WholeFile.write(link, List.of(file), NEW)).hasMessageContaining("was opened");
        assertThat(file).hasContent("old");
        WholeFile.write(link, List.of(), NEW);
        assertThat(file).hasContent("new");
        assertThat(link).isSymbolicLink();
    }

    @Test
    void namesWhyItCannotWrite() {
        assertThatThrownBy(() -> WholeFile.write(folder, List.of(), NEW)).hasMessageEndingWith("it is a folder");
        assertThatThrownBy(() -> WholeFile.write(folder.resolve("no/out"), List.of(), NEW))
                .hasMessageEndingWith("no/out: no such file or folder");
    }
}
