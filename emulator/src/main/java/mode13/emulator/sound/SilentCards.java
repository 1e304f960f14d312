package mode13.emulator.sound;

import java.util.function.Consumer;
import mode13.emulator.core.Clock;
import mode13.emulator.core.PortDevice;
import mode13.emulator.core.Ports;
import org.jspecify.annotations.Nullable;

/** The ports of an OPL and a Sound Blaster. A probe finds no card, and a program that does not probe never waits. */
public final class SilentCards implements PortDevice {
    private static final int BLASTER = 0x220;
    private static final int DSP_WRITE = 0x22C;
    private static final int OPL = 0x388;
    private static final int NOT_BUSY = 0x7F;

    private @Nullable Consumer<String> notices;

    SilentCards(Ports ports) {
        ports.attach(BLASTER, BLASTER + 0xF, this);
        ports.attach(OPL, OPL + 3, this);
    }

    /** Sets who is told of the first write. */
    public void setNotices(Consumer<String> newNotices) {
        notices = newNotices;
    }

    @Override
    public int read(int port) {
        return port == DSP_WRITE ? NOT_BUSY : 0xFF;
    }

    @Override
    public void write(int port, int value) {
        if (notices != null) {
            notices.accept("OPL (AdLib) and Sound Blaster sound is not emulated, and stays silent");
            notices = null;
        }
    }

    @Override
    public long steadyUntil(int port) {
        return Clock.NEVER;
    }
}
