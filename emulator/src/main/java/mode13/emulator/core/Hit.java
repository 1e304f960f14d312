package mode13.emulator.core;

/** A reason to stop that the debugger asked for. The number is a linear address, a port or a vector. */
public record Hit(Kind kind, int number) {
    /** What was met. */
    public enum Kind {
        /** The next instruction has a breakpoint. */
        EXECUTE,
        /** The last instruction read this byte. */
        READ,
        /** The last instruction wrote this byte, whether or not its value changed. */
        WRITE,
        /** The next instruction reads or writes this port. */
        PORT,
        /** The next instruction is this INT, or this fault or hardware interrupt has just been taken. */
        INTERRUPT,
        /** The processor has halted. The number is 0. */
        HALT
    }
}
