package mode13.app.cli;

import java.net.URI;
import java.util.concurrent.Callable;
import mode13.debugger.target.Download;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code mode13 get}. */
@Command(name = "get", description = "Download the original MZESOLVR, and check its SHA-256.")
final class GetCommand implements Callable<Integer> {
    @Option(names = "--from", paramLabel = "URL", description = "Another address than its author's repository.")
    @Nullable
    URI from;

    private final Streams streams;

    GetCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        streams.line("MZESOLVR, by Ernő Zalka (MIT licence), is now at "
                + Download.original(from == null ? Download.address() : from));
        return 0;
    }
}
