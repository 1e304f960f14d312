package mode13.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** A process starts the toolkit only once, so this takes one of its own. */
@EnabledOnOs(OS.LINUX)
class NoDisplayTest {
    @Test
    void oneLinePointsToHeadless() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = new ProcessBuilder(
                        java,
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "mode13.app.cli.Main",
                        "snake",
                        "--frames",
                        "1")
                .redirectErrorStream(true);
        builder.environment().keySet().removeAll(List.of("DISPLAY", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
        Process process = builder.start();

        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .hasLineCount(1)
                .startsWith("mode13: ")
                .contains("--headless");
        assertThat(process.waitFor()).isEqualTo(2);
    }
}
