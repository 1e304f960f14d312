package mode13.debugger.source;

/** A run of bytes in the program's segment, which are either instructions or data. */
public record Span(int offset, int length, boolean data) {
    public int end() {
        return offset + length;
    }

    public boolean contains(int at) {
        return at >= offset && at < end();
    }
}
