package mode13.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** A finished call of the command line, made in this process. */
record Call(int status, String out, String err) {
    static Call of(Object... arguments) {
        return withInput("", arguments);
    }

    static Call withInput(String input, Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Streams streams = new Streams(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new PrintWriter(out),
                new PrintWriter(err),
                () -> false);
        int status = Main.execute(
                streams, Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Call(status, out.toString(), err.toString());
    }
}
