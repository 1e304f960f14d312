package mode13.dos;

import java.util.ArrayList;
import java.util.List;
import mode13.emulator.core.PortDevice;

/** Collects the words that a test program sends out. */
final class WordPort implements PortDevice {
    static final int PORT = 0xE8;

    final List<String> shown = new ArrayList<>();
    private int low;

    @Override
    public int read(int port) {
        return 0;
    }

    @Override
    public void write(int port, int value) {
        if (port == PORT) {
            low = value;
        } else {
            shown.add("%02X%02X".formatted(value, low));
        }
    }
}
