package mode13.debugger.expr;

import mode13.debugger.io.Hex;
import mode13.emulator.core.Reg;

/** A segment and an offset. Both wrap at 16 bits. */
public record Address(int segment, int offset) {
    public static final int SEGMENT_BYTES = 0x10000;

    public Address {
        segment &= 0xFFFF;
        offset &= 0xFFFF;
    }

    public int linear() {
        return (segment << 4) + offset;
    }

    /** Parses a whole text: {@code SEG:OFF}, or an offset into the usual segment. */
    public static Address parse(String text, Reg usualSegment, MachineView machine) {
        Words words = new Words(text);
        Pointer pointer = new Parser(words).pointer(usualSegment);
        words.end();
        return pointer.addressIn(machine);
    }

    /** Names a linear address by the 64 KB block that it is in. */
    public static Address ofLinear(int linear) {
        int segment = Math.min(linear >> 16 << 12, 0xFFFF);
        return new Address(segment, linear - (segment << 4));
    }

    /** A pointer that always gives this address. */
    public Pointer pointer() {
        return new Pointer(machine -> segment, machine -> offset);
    }

    public Address plus(int bytes) {
        return new Address(segment, offset + bytes);
    }

    @Override
    public String toString() {
        return Hex.word(segment) + ":" + Hex.word(offset);
    }
}
