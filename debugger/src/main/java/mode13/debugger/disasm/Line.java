package mode13.debugger.disasm;

import java.util.Optional;
import mode13.debugger.expr.Address;

/**
 * A line of a disassembly.
 *
 * @param bytes in hex
 * @param overlapped whether another instruction starts inside this one, and so is the next line
 * @param target where it jumps or calls to
 */
public record Line(
        Address address,
        int length,
        String bytes,
        Optional<String> label,
        String text,
        boolean data,
        boolean overlapped,
        Optional<Address> target) {}
