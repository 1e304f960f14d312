package mode13.emulator.core;

import java.util.Arrays;

/** The I/O bus. A word or doubleword is a byte at each of the consecutive ports, low byte first. */
public final class Ports {
    private static final int COUNT = 0x10000;

    private static final PortDevice NOTHING = new PortDevice() {
        @Override
        public int read(int port) {
            return 0xFF;
        }

        @Override
        public void write(int port, int value) {}

        @Override
        public long steadyUntil(int port) {
            return Clock.NEVER;
        }
    };

    private final PortDevice[] devices = new PortDevice[COUNT];
    private final Activity activity;

    Ports(Activity activity) {
        this.activity = activity;
        Arrays.fill(devices, NOTHING);
    }

    public void attach(int first, int last, PortDevice device) {
        Arrays.fill(devices, first, last + 1, device);
    }

    public PortDevice deviceAt(int port) {
        return devices[port];
    }

    public int read(int port, int bytes) {
        int value = readByte(port);
        for (int i = 1; i < bytes; i++) {
            value |= readByte((port + i) % COUNT) << 8 * i;
        }
        return value;
    }

    public void write(int port, int bytes, int value) {
        activity.act();
        for (int i = 0; i < bytes; i++) {
            int next = (port + i) % COUNT;
            devices[next].write(next, value >> 8 * i & 0xFF);
        }
    }

    private int readByte(int port) {
        PortDevice device = devices[port];
        int value = device.read(port);
        activity.readPort(device, port, value);
        return value;
    }
}
