package mode13.debugger.expr;

import mode13.emulator.core.Flag;
import mode13.emulator.core.Reg;

/** Something that has a value and can be given another. */
public sealed interface Place extends Expression {
    int bits();

    /** A register. */
    record InRegister(Reg register) implements Place {
        @Override
        public long valueIn(MachineView machine) {
            return Integer.toUnsignedLong(machine.get(register));
        }

        @Override
        public int bits() {
            return register.bits;
        }
    }

    /** Some bits of EFLAGS: one flag, or all. */
    record InFlags(int shift, int bits) implements Place {
        public static final InFlags FLAGS = new InFlags(0, 16);
        public static final InFlags EFLAGS = new InFlags(0, 32);

        public InFlags(Flag flag) {
            this(flag.bit, 1);
        }

        public int mask() {
            return -1 >>> (32 - bits) << shift;
        }

        @Override
        public long valueIn(MachineView machine) {
            return Integer.toUnsignedLong((machine.flags() & mask()) >>> shift);
        }
    }

    /** One, two or four bytes of memory. */
    record InMemory(Pointer pointer, int size) implements Place {
        @Override
        public long valueIn(MachineView machine) {
            return machine.read(pointer.addressIn(machine), size);
        }

        @Override
        public int bits() {
            return 8 * size;
        }
    }
}
