package mode13.dos.rom;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import mode13.emulator.core.Board;
import mode13.emulator.core.CannotGoOn;
import mode13.emulator.core.Cpu;
import mode13.emulator.core.Decoding;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Memory;
import mode13.emulator.core.Reg;
import mode13.emulator.core.Slot;

/** The call that is being served: its registers, its buffers, the flags that it gets back, and ways to refuse it. */
public final class Call {
    private static final int INT_OPCODE = 0xCD;
    private static final int STACKED_FLAGS = 4;
    private static final int MOST_NOTICES = 100;

    public final Memory memory;
    public final Workload workload;

    private final Cpu cpu;
    private final Consumer<String> notices;
    private final Set<String> said = new HashSet<>();
    private final BitSet named = new BitSet();

    public Call(Board board, Consumer<String> notices) {
        cpu = board.cpu;
        memory = board.memory;
        workload = new Workload(board);
        this.notices = notices;
    }

    public int get(Reg register) {
        return cpu.get(register);
    }

    public int getSigned(Reg word) {
        return (short) cpu.get(word);
    }

    public void set(Reg register, int value) {
        cpu.set(register, value);
    }

    /** Two words as one number, or a segment and an offset as one pointer. */
    public int get(Reg high, Reg low) {
        return get(high) << 16 | get(low);
    }

    public void set(Reg high, Reg low, int value) {
        set(high, value >> 16);
        set(low, value);
    }

    /** The linear address of a byte in the caller's buffer, which wraps in its segment. */
    public int address(Reg segment, Reg offset, int index) {
        return cpu.get(segment.slot) + (get(offset) + index & 0xFFFF);
    }

    public int read(Reg segment, Reg offset, int index) {
        return memory.read8(address(segment, offset, index));
    }

    public void write(Reg segment, Reg offset, int index, int value) {
        memory.write8(address(segment, offset, index), value);
    }

    /** Sets one of the flags that the caller gets back. */
    public void answer(Flag flag, boolean on) {
        int index = STACKED_FLAGS + flag.bit / 8;
        int bit = 1 << flag.bit % 8;
        int flags = read(Reg.SS, Reg.SP, index);
        write(Reg.SS, Reg.SP, index, on ? flags | bit : flags & ~bit);
    }

    /** Lets interrupts in for the rest of the call. Unlike STI, it leaves no mark of the time in the processor. */
    public void enableInterrupts() {
        cpu.set(Slot.SYSTEM_FLAGS, cpu.get(Slot.SYSTEM_FLAGS) | Flag.IF.mask);
    }

    /** Tells the user something, once. */
    public void notice(String line) {
        if (said.size() < MOST_NOTICES && said.add(line)) {
            notices.accept(line);
        }
    }

    /** Names an interrupt that has no service. */
    public void missing(int vector) {
        missing(vector, 0, "INT %02Xh is not emulated");
    }

    /** Names a function that a service lacks, by the register that selects it. */
    public void missing(int vector, Reg selector) {
        missing(vector, get(selector), "INT %02Xh function %02Xh is not emulated");
    }

    private void missing(int vector, int function, String format) {
        if (!named.get(vector << 16 | function)) {
            named.set(vector << 16 | function);
            notice(String.format(Locale.ROOT, format, vector, function));
        }
    }

    /** The linear address that the call returns to. */
    public int returnAddress() {
        return (stacked(2) << 4) + stacked(0);
    }

    /** Whether an INT instruction made the call, and not a fault or a device. */
    public boolean isFromInt(int vector) {
        return returnAddress() >= 2 && memory.read16(returnAddress() - 2) == (vector << 8 | INT_OPCODE);
    }

    /** Takes the processor back to the instruction that made the call, and gives the reason to stop there. */
    public CannotGoOn stop(int vector, String cause) {
        int offset = stacked(0) - (isFromInt(vector) ? 2 : 0);
        cpu.set(Reg.CS, stacked(2));
        cpu.set(Reg.IP, offset);
        cpu.setFlags(cpu.flags() & ~0xFFFF | stacked(STACKED_FLAGS));
        cpu.set(Reg.SP, get(Reg.SP) + 6);
        return new CannotGoOn(cause + " at " + Decoding.describe(memory, get(Reg.CS), get(Reg.IP)));
    }

    private int stacked(int index) {
        return memory.read16(address(Reg.SS, Reg.SP, index));
    }
}
