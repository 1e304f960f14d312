package mode13.emulator.pic;

import mode13.emulator.core.Board;
import mode13.emulator.core.Clock;
import mode13.emulator.core.PortDevice;
import mode13.emulator.core.Slot;
import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;

/** The first 8259, as the BIOS sets it up: IRQ 0-7 on vectors 8-15, with IRQ 0 first in priority. */
public final class Pic implements PortDevice, Stateful {
    private static final int COMMAND = 0x20;
    private static final int MASK = 0x21;
    private static final int END_OF_INTERRUPT = 0x20;
    private static final int FIRST_VECTOR = 8;

    private final Board board;
    private int requested;
    private int inService;
    private int masked;

    public Pic(Board board) {
        this.board = board;
        board.ports.attach(COMMAND, MASK, this);
    }

    public void request(int irq) {
        requested |= 1 << irq;
        update();
    }

    /** The processor takes the interrupt that was asked for. Returns its vector. */
    public int acknowledge() {
        int line = Integer.lowestOneBit(ready());
        requested &= ~line;
        inService |= line;
        update();
        return FIRST_VECTOR + Integer.numberOfTrailingZeros(line);
    }

    private int ready() {
        return requested & ~masked & Integer.lowestOneBit(inService) - 1;
    }

    private void update() {
        board.cpu.set(Slot.INTR, ready() == 0 ? 0 : 1);
        // Compiled code keeps INTR in a local, so it must return whenever INTR may have changed.
        board.clock.reschedule();
    }

    @Override
    public int read(int port) {
        return port == MASK ? masked : requested;
    }

    @Override
    public void write(int port, int value) {
        if (port == MASK) {
            masked = value;
        } else if (value == END_OF_INTERRUPT) {
            inService &= inService - 1;
        }
        update();
    }

    @Override
    public long steadyUntil(int port) {
        return port == MASK ? Clock.NEVER : board.clock.deadline();
    }

    @Override
    public void transfer(State state) {
        requested = state.value(requested);
        inService = state.value(inService);
        masked = state.value(masked);
    }
}
