package mode13.emulator.crosscheck;

import java.util.ArrayList;
import java.util.List;
import mode13.emulator.core.Board;
import mode13.emulator.core.CannotGoOn;
import mode13.emulator.core.Clock;
import mode13.emulator.core.Cpu;
import mode13.emulator.core.Decoding;
import mode13.emulator.core.Engine;
import mode13.emulator.core.Mark;
import mode13.emulator.core.Memory;
import mode13.emulator.core.MemoryDevice;
import mode13.emulator.core.PortDevice;
import mode13.emulator.core.Slot;
import org.jspecify.annotations.Nullable;

/** An engine on a board of its own, which reads from the real one and holds back what it writes. */
final class StandIn implements AutoCloseable {
    /** A byte for an address or a port. */
    record Output(int place, int value) {
        @Override
        public String toString() {
            return "0x" + Integer.toHexString(value) + " to 0x" + Integer.toHexString(place);
        }
    }

    final String name;
    final Board board = new Board(Clock.DEFAULT_CYCLES);
    final Cpu cpu = board.cpu;
    final List<Output> stores = new ArrayList<>();
    final List<Output> portWrites = new ArrayList<>();

    /** Why the engine would not run the instruction. */
    @Nullable
    CannotGoOn refusal;

    private final Board real;
    private final Engine engine;

    StandIn(Contender contender, Board real, Inputs memoryInputs, Inputs portInputs) {
        this.real = real;
        name = contender.name();
        engine = contender.engineFor().apply(board);
        board.memory.map(0, Memory.SIZE, new MemoryDevice() {
            @Override
            public int read(int address) {
                return storedAt(address, memoryInputs.read(address));
            }

            @Override
            public int peek(int address) {
                return storedAt(address, real.memory.peek(address));
            }

            @Override
            public void write(int address, int value) {
                stores.add(new Output(address, value));
            }
        });
        board.ports.attach(0, 0xFFFF, new PortDevice() {
            @Override
            public int read(int port) {
                return portInputs.read(port);
            }

            @Override
            public void write(int port, int value) {
                portWrites.add(new Output(port, value));
            }
        });
    }

    /** An engine asks whether a fault's handler is the firmware's. */
    void copyRomMarks() {
        for (int address = 0; address < Memory.SIZE; address++) {
            board.memory.marks[address] |= (byte) (real.memory.marks[address] & Mark.READ_ONLY);
        }
    }

    private int storedAt(int address, int otherwise) {
        int value = otherwise;
        for (Output store : stores) {
            value = store.place() == address ? store.value() : value;
        }
        return value;
    }

    /** Runs the real board's next instruction. */
    void step() {
        stores.clear();
        portWrites.clear();
        refusal = null;
        cpu.copyFrom(real.cpu);
        board.clock.setNow(real.clock.now());
        board.activity.clear();
        // Engines fetch code straight from RAM.
        int base = cpu.get(Slot.CS);
        int ip = cpu.get(Slot.IP);
        for (int i = 0; i < Decoding.LONGEST_INSTRUCTION; i++) {
            int address = base + (ip + i & 0xFFFF);
            board.memory.ram[address] = real.memory.ram[address];
        }
        try {
            engine.step();
        } catch (CannotGoOn e) {
            refusal = e;
        }
    }

    /** Makes what it did happen on the real board. */
    void commit() {
        if (refusal != null) {
            throw refusal;
        }
        cpu.set(Slot.INTR, real.cpu.get(Slot.INTR));
        real.cpu.copyFrom(cpu);
        for (Output store : stores) {
            real.memory.write8(store.place(), store.value());
        }
        for (Output write : portWrites) {
            real.ports.write(write.place(), 1, write.value());
        }
        // The real memory judges for itself whether a store has changed anything.
        if (stores.isEmpty() && board.activity.acted()) {
            real.activity.act();
        }
        real.clock.setNow(board.clock.now());
    }

    @Override
    public void close() {
        engine.close();
    }
}
