package mode13.emulator.unicorn;

import mode13.emulator.core.Cpu;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Reg;

/** Moves the general and segment registers, IP and the flags between {@link Cpu} and Unicorn. */
final class IntegerRegisters {
    private static final Reg[] REGISTERS = Reg.whole().toArray(new Reg[0]);
    private static final int IP = REGISTERS.length - 1;
    private static final int FLAGS = REGISTERS.length;

    private IntegerRegisters() {}

    /** The UC_X86_REG numbers of those registers, and of EFLAGS. */
    static int[] ids() {
        return new int[] {19, 22, 24, 21, 30, 20, 29, 23, 28, 11, 49, 17, 32, 33, 26, 25};
    }

    /** Unicorn always gets the trap flag. IP is left out, as the start of a run sets it. */
    static void send(Cpu cpu, RegisterBank bank) {
        for (int i = 0; i < IP; i++) {
            bank.set(i, Integer.toUnsignedLong(cpu.get(REGISTERS[i])));
        }
        bank.set(FLAGS, cpu.flags() | Flag.TF.mask);
        bank.send();
    }

    static int ip(RegisterBank bank) {
        return (int) bank.get(IP);
    }

    /** The trap flag is the program's own only after an instruction that loads it. */
    static void take(RegisterBank bank, Cpu cpu, boolean withTrapFlag) {
        for (int i = 0; i < REGISTERS.length; i++) {
            cpu.set(REGISTERS[i], (int) bank.get(i));
        }
        int flags = (int) bank.get(FLAGS);
        cpu.setFlags(withTrapFlag || cpu.get(Flag.TF) ? flags : flags & ~Flag.TF.mask);
    }
}
