package mode13.emulator.core;

/** What a stretch of instructions did besides changing registers. It decides whether a loop is idle. */
public final class Activity {
    private int changes;
    private boolean readTicks;
    private int portReads;
    private int portValue;
    private long steadyUntil;
    private long alternatesUntil;

    public void clear() {
        changes = 0;
        readTicks = false;
        portReads = 0;
        portValue = 0;
        steadyUntil = Clock.NEVER;
        alternatesUntil = Clock.NEVER;
    }

    /** Notes something that cannot be skipped: a changed byte, an output, a look at the time. */
    public void act() {
        changes = -1;
    }

    /** Acts if any bit is set. It has no branch, which the host would mispredict on every other store. */
    void changeBits(int bits) {
        changes |= bits;
    }

    /** Notes a look at a count that the firmware's timer interrupt keeps. */
    public void readTicks() {
        readTicks = true;
    }

    /** Notes that a service's answer holds only until a time. */
    public void waitUntil(long time) {
        steadyUntil = Math.min(steadyUntil, time);
        alternatesUntil = Math.min(alternatesUntil, time);
    }

    void readPort(PortDevice device, int port, int value) {
        if (!acted()) {
            portReads++;
            portValue = value;
            steadyUntil = Math.min(steadyUntil, device.steadyUntil(port));
            alternatesUntil = Math.min(alternatesUntil, portReads == 1 ? device.alternatesUntil(port) : steadyUntil);
        }
    }

    public boolean acted() {
        return changes != 0;
    }

    public boolean hasReadTicks() {
        return readTicks;
    }

    public int portValue() {
        return portValue;
    }

    public long steadyUntil() {
        return steadyUntil;
    }

    public long alternatesUntil() {
        return alternatesUntil;
    }
}
