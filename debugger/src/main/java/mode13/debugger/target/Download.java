package mode13.debugger.target;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import mode13.debugger.io.UserError;
import mode13.debugger.io.WholeFile;

/** Fetches the original demo. Nothing else in the project uses the network. */
public final class Download {
    /** The author's repository, at a pinned commit. */
    private static final String ADDRESS = "https://raw.githubusercontent.com/ern0/256byte-mzesolvr/"
            + "400a6c6ac528387912aa22187f308abc4562d06e/mzesolvr.com";

    private static final int PATIENCE_MILLIS = 15_000;

    private Download() {}

    /** Where to get the original: the property {@code mode13.original}, or else the author's repository. */
    public static URI address() {
        try {
            return new URI(System.getProperty("mode13.original", ADDRESS));
        } catch (URISyntaxException e) {
            throw new UserError("mode13.original is not an address: " + e.getMessage());
        }
    }

    /** Stores the original at {@link Original#home} if its hash is right, and returns that path. */
    public static Path original(URI from) {
        return fetch(from, Original::matches, Original.home());
    }

    static Path fetch(URI from, Predicate<byte[]> isGenuine, Path file) {
        byte[] image = read(from);
        if (!isGenuine.test(image)) {
            throw new UserError(from + " is not the original demo: its SHA-256 differs, so nothing was stored");
        }
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
        } catch (IOException e) {
            throw new UserError("cannot write " + file, e);
        }
        WholeFile.write(file, List.of(), image);
        return file;
    }

    private static byte[] read(URI from) {
        if (!List.of("http", "https").contains(String.valueOf(from.getScheme())) || from.getHost() == null) {
            throw new UserError(from + " is not an http or https address");
        }
        try {
            HttpURLConnection connection = (HttpURLConnection) from.toURL().openConnection();
            connection.setConnectTimeout(PATIENCE_MILLIS);
            connection.setReadTimeout(PATIENCE_MILLIS);
            if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
                throw new IOException("the server answered " + connection.getResponseCode());
            }
            try (InputStream in = connection.getInputStream()) {
                return in.readNBytes(Original.SIZE + 1);
            }
        } catch (UnknownHostException e) {
            throw new UserError("cannot download " + from + ": the host was not found");
        } catch (IOException e) {
            throw new UserError("cannot download " + from, e);
        } catch (IllegalArgumentException e) {
            throw new UserError("cannot download " + from + ": " + e.getMessage());
        }
    }
}
