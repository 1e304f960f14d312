package mode13.debugger.source;

/**
 * An assembler's error or warning.
 *
 * @param line the line in that file, or 0 if it is about none
 */
public record Diagnostic(String file, int line, boolean error, String message) {
    @Override
    public String toString() {
        return file + (line > 0 ? ":" + line : "") + (error ? ": error: " : ": warning: ") + message;
    }
}
