package mode13.dos;

import mode13.dos.kernel.Kernel;
import mode13.dos.rom.Rom;
import mode13.emulator.Machine;
import mode13.emulator.core.Cpu;
import mode13.emulator.core.Reg;

/** Turns a bare machine into a PC that is about to run a program's first instruction. */
public final class Dos {
    public static final int LOAD_SEGMENT = 0x192;

    private static final int STACK_TOP = 0xFFFE;

    private Dos() {}

    public static void boot(Machine machine, Program program, Host host) {
        Kernel.Segments segments = new Kernel.Segments(Psp.ENVIRONMENT, LOAD_SEGMENT, Psp.MEMORY_END);
        machine.install(new Shim(machine, host, segments, program.folder()));
        machine.memory.load(Psp.ENVIRONMENT << 4, Psp.environment(program.name()));
        machine.memory.load(LOAD_SEGMENT << 4, Psp.of(LOAD_SEGMENT, program.arguments()));
        machine.memory.load((LOAD_SEGMENT << 4) + Psp.SIZE, program.image());
        setRegisters(machine.cpu);
    }

    /** Whether a linear address lies in the ROM that holds the BIOS and DOS entry points. */
    public static boolean isFirmware(int address) {
        return Rom.contains(address);
    }

    /** Most intros count on some of these values, to save the bytes that setting them would take. */
    private static void setRegisters(Cpu cpu) {
        for (Reg register : new Reg[] {Reg.CS, Reg.DS, Reg.ES, Reg.SS, Reg.DX}) {
            cpu.set(register, LOAD_SEGMENT);
        }
        cpu.set(Reg.IP, Psp.SIZE);
        cpu.set(Reg.SI, Psp.SIZE);
        cpu.set(Reg.SP, STACK_TOP);
        cpu.set(Reg.DI, STACK_TOP);
        cpu.set(Reg.CX, 0x00FF);
        cpu.set(Reg.BP, 0x091C);
        cpu.setFlags(0x7202);
    }
}
