package mode13.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.function.BooleanSupplier;
import mode13.debugger.io.PlainText;

/**
 * The process's standard streams, or a test's. All that is printed through its methods is harmless to a terminal.
 *
 * @param terminal whether a person is typing the input and reading the output
 */
record Streams(InputStream in, PrintWriter out, PrintWriter err, BooleanSupplier terminal) {
    static Streams standard() {
        return new Streams(
                System.in,
                new PrintWriter(System.out, false, UTF_8),
                new PrintWriter(System.err, false, UTF_8),
                Streams::hasTerminal);
    }

    /** From Java 22 to 24 there is a console even on a pipe, and only a method that Java 17 lacks tells. */
    @SuppressWarnings("SystemConsoleNull") // That case is the one handled here.
    private static boolean hasTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && (Runtime.version().feature() < 22
                            || (Boolean) Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Console.isTerminal", e);
        }
    }

    void print(String text) {
        out.print(PlainText.of(text));
    }

    void line(String text) {
        out.println(PlainText.line(text));
    }

    /** One line on stderr, after all that has been printed. */
    void complain(String text) {
        out.flush();
        err.println("mode13: " + PlainText.line(text));
        err.flush();
    }

    void flush() {
        out.flush();
        err.flush();
    }
}
