package mode13.debugger.target;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DownloadTest {
    private static final byte[] SERVED = Targets.demo("snake", "").program().image();

    @TempDir
    Path folder;

    private HttpServer server;

    @BeforeEach
    void serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/demo.com", exchange -> {
            exchange.sendResponseHeaders(200, SERVED.length);
            exchange.getResponseBody().write(SERVED);
            exchange.close();
        });
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private URI address(String path) {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + path);
    }

    @Test
    void storesWhatPassesTheCheck() {
        Path file = folder.resolve("new folder/demo.com");
        Download.fetch(address("/demo.com"), image -> Arrays.equals(image, SERVED), file);
        assertThat(file).hasBinaryContent(SERVED);
    }

    @Test
    void storesNothingElse() {
        Path file = folder.resolve("demo.com");
        assertThatThrownBy(() -> Download.fetch(address("/demo.com"), Original::matches, file))
                .hasMessageContaining("SHA-256 differs");
        assertThatThrownBy(() -> Download.fetch(address("/gone"), Original::matches, file))
                .hasMessageEndingWith("the server answered 404");
        assertThatThrownBy(() -> Download.fetch(file.toUri(), Original::matches, file))
                .hasMessageEndingWith("is not an http or https address");
        assertThat(folder).isEmptyDirectory();
    }
}
