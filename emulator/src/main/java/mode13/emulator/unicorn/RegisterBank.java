package mode13.emulator.unicorn;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Some of Unicorn's registers, which move in one call. Each has a cell that is wide enough for the x87's. */
final class RegisterBank implements AutoCloseable {
    private static final int CELL = 16;

    private final long engine;
    private final int count;
    /** The cells, then a pointer to each, then their ids. */
    private final Memory memory;

    private final ByteBuffer cells;
    private final long pointers;
    private final long ids;
    private boolean changed = true;

    RegisterBank(long engine, int[] registers) {
        this.engine = engine;
        count = registers.length;
        memory = new Memory((long) count * (CELL + Long.BYTES + Integer.BYTES));
        memory.clear();
        cells = memory.getByteBuffer(0, memory.size()).order(ByteOrder.nativeOrder());
        long start = Pointer.nativeValue(memory);
        pointers = start + (long) count * CELL;
        ids = pointers + (long) count * Long.BYTES;
        for (int i = 0; i < count; i++) {
            cells.putLong((int) (pointers - start) + i * Long.BYTES, start + (long) i * CELL);
            cells.putInt((int) (ids - start) + i * Integer.BYTES, registers[i]);
        }
    }

    long get(int register) {
        return cells.getLong(register * CELL);
    }

    /** What lies above the low 64 bits. */
    int getHigh(int register) {
        return cells.getInt(register * CELL + Long.BYTES);
    }

    void set(int register, long value) {
        changed |= get(register) != value;
        cells.putLong(register * CELL, value);
    }

    void set(int register, long low, int high) {
        set(register, low);
        changed |= getHigh(register) != high;
        cells.putInt(register * CELL + Long.BYTES, high);
    }

    /** Says that Unicorn's registers are no longer those in the cells. */
    void invalidate() {
        changed = true;
    }

    void send() {
        if (changed) {
            Uc.check(Uc.regWriteBatch(engine, ids, pointers, count));
            changed = false;
        }
    }

    void receive() {
        Uc.check(Uc.regReadBatch(engine, ids, pointers, count));
    }

    @Override
    public void close() {
        memory.close();
    }
}
