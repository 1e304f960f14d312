package mode13.debugger.expr;

import java.util.OptionalLong;
import mode13.emulator.core.Reg;

/** A look at the machine that changes nothing: either the live one, or a snapshot. */
public interface MachineView {
    int get(Reg register);

    /** EFLAGS. */
    int flags();

    /** The byte at a linear address. */
    int peek(int linear);

    /** The count of instructions so far. */
    long time();

    /** The value of a label or a constant. */
    OptionalLong symbol(String name);

    default Address pc() {
        return new Address(get(Reg.CS), get(Reg.IP));
    }

    /** An unsigned little-endian number of up to eight bytes. */
    default long read(Address address, int size) {
        long value = 0;
        for (int i = 0; i < size; i++) {
            value |= (long) peek(address.linear() + i) << 8 * i;
        }
        return value;
    }

    /** Bytes at consecutive linear addresses. Those past the end of memory read as FFh. */
    byte[] bytes(int linear, int length);
}
