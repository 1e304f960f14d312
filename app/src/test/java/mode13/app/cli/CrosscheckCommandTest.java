package mode13.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import mode13.testing.Needs;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrosscheckCommandTest {
    @TempDir
    Path folder;

    @BeforeAll
    static void needUnicorn() {
        Needs.unicorn();
    }

    private Path program(String hex) throws IOException {
        return Files.write(folder.resolve("a.com"), HexFormat.of().parseHex(hex));
    }

    @Test
    void countsWhatItComparedAndCopied() {
        Call call = Call.of("crosscheck", "snake", "--frames", 5);
        assertThat(call.status()).isZero();
        assertThat(call.out()).contains("no difference", "5 frames", "copied across");
    }

    @Test
    void doesNotPassTheProgramsExitCodeOffAsADifference() throws IOException {
        Call call = Call.of("crosscheck", program("b8014ccd21"));
        assertThat(call.status()).isZero();
        assertThat(call.out()).contains("exited with code 1");
    }

    @Test
    void stopsWhereNeitherEngineCanGoOn() throws IOException {
        Call call = Call.of("crosscheck", program("0f58c1"));
        assertThat(call.status()).isEqualTo(ExitStatus.CANNOT_GO_ON);
        assertThat(call.err()).contains("SSE is not emulated");
    }

    @Test
    void runTakesUnicornAsItsEngine() throws IOException {
        assertThat(Call.of("run", program("b8074ccd21"), "--headless", "--engine", "unicorn")
                        .status())
                .isEqualTo(7);
    }
}
