package mode13.emulator.core;

/** A device on the I/O bus, which is a byte wide. */
public interface PortDevice {
    int read(int port);

    void write(int port, int value);

    /**
     * Until when, leaving {@link Timed} events and the user's input aside, reading the port again would give the same
     * value and change nothing. A loop that polls the port is skipped up to then. By default it is never skipped.
     */
    default long steadyUntil(int port) {
        return 0;
    }

    /** Until when the port gives only its present value and one other, as 3DAh does from scan line to scan line. */
    default long alternatesUntil(int port) {
        return steadyUntil(port);
    }
}
