package mode13.emulator.core;

/** A device that answers in place of RAM, as the VGA does in its planar modes. Addresses are linear. */
public interface MemoryDevice {
    int read(int address);

    /** Reads without side effects, for the debugger. */
    int peek(int address);

    void write(int address, int value);
}
