package mode13.debugger.history;

import mode13.emulator.Machine;
import mode13.emulator.core.Reg;
import mode13.emulator.core.Slot;
import mode13.emulator.keyboard.Key;
import mode13.emulator.mouse.Mouse;

/** Something that is done to the machine from outside. It is logged with its time, and done again in a replay. */
public sealed interface Input {
    void applyTo(Machine machine);

    /** A key goes down or comes up. */
    record KeyChange(Key key, boolean down) implements Input {
        @Override
        public void applyTo(Machine machine) {
            if (down) {
                machine.devices.keyboard.press(key);
            } else {
                machine.devices.keyboard.release(key);
            }
        }
    }

    /** The mouse points at a pixel, with a set of {@link Mouse#LEFT} and the other buttons down. */
    record MouseChange(int x, int y, int buttons) implements Input {
        @Override
        public void applyTo(Machine machine) {
            machine.devices.mouse.point(x, y, buttons);
        }
    }

    /** A register gets a value. */
    record RegisterEdit(Reg register, int value) implements Input {
        @Override
        public void applyTo(Machine machine) {
            machine.cpu.set(register, value);
            if (register == Reg.IP || register == Reg.CS) {
                // The processor leaves the HLT or the REP that it was in.
                machine.cpu.set(Slot.HALTED, 0);
                machine.cpu.set(Slot.REPEATING, 0);
            }
        }
    }

    /** EFLAGS gets a value. */
    record FlagsEdit(int flags) implements Input {
        @Override
        public void applyTo(Machine machine) {
            machine.cpu.setFlags(flags);
        }
    }

    /** Up to four bytes at a linear address get a value. */
    record MemoryEdit(int linear, int size, int value) implements Input {
        @Override
        public void applyTo(Machine machine) {
            for (int i = 0; i < size; i++) {
                machine.memory.write8(linear + i, value >> 8 * i);
            }
        }
    }
}
