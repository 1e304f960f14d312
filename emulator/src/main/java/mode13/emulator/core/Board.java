package mode13.emulator.core;

/** The parts that an engine works on, and how an interrupt enters them. */
public final class Board {
    public final Activity activity = new Activity();
    public final Hits hits = new Hits();
    public final Profile profile = new Profile();
    public final Cpu cpu = new Cpu();
    public final Memory memory = new Memory(activity, hits);
    public final Ports ports = new Ports(activity);
    public final Services services = new Services(this);
    public final Breaks breaks = new Breaks(this);
    public final Clock clock;

    public Board(int cycles) {
        clock = new Clock(cycles);
    }

    /** Takes a fault, a trap or a hardware interrupt: one that no INT instruction announced. */
    public void raise(int vector) {
        if (hits.vectors.get(vector)) {
            hits.add(Hit.Kind.INTERRUPT, vector);
        }
        if (cpu.get(Slot.REPEATING) != 0) {
            cpu.set(Slot.SPLIT_REP, cpu.pc());
            cpu.set(Slot.REPEATING, 0);
        }
        cpu.set(Slot.HALTED, 0);
        interrupt(vector);
    }

    /** Pushes FLAGS and CS:IP, and jumps through the vector table. */
    public void interrupt(int vector) {
        int handler = memory.read32(vector * 4);
        push(cpu.flags());
        push(cpu.get(Reg.CS));
        push(cpu.get(Reg.IP));
        cpu.set(Slot.SYSTEM_FLAGS, cpu.get(Slot.SYSTEM_FLAGS) & ~(Flag.IF.mask | Flag.TF.mask));
        cpu.set(Reg.IP, handler);
        cpu.set(Reg.CS, handler >>> 16);
    }

    private void push(int word) {
        cpu.set(Reg.SP, cpu.get(Reg.SP) - 2);
        memory.write16(cpu.address(Reg.SS, Reg.SP), word);
    }

    /** Whether the last instruction holds interrupts and the single-step trap off until after the next. */
    public boolean inShadow() {
        return cpu.get(Slot.SHADOW) == (int) clock.now() && !cpu.isHalted();
    }
}
