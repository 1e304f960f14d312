package mode13.emulator.pic;

import mode13.emulator.core.Board;
import mode13.emulator.core.Clock;
import mode13.emulator.core.PortDevice;
import mode13.emulator.core.Slot;
import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;

/** The first 8259. As the BIOS sets it up, IRQ 0-7 are on vectors 8-15. IRQ 0 is always first in priority. */
public final class Pic implements PortDevice, Stateful {
    public static final int COMMAND = 0x20;
    public static final int END_OF_INTERRUPT = 0x20;

    private static final int MASK = 0x21;
    private static final int SPECIFIC = 0x40;
    private static final int INITIALISE = 0x10;
    private static final int SELECT_READ = 0x08;
    private static final int AUTO_END = 0x02;

    // The initialisation words that can follow the first.
    private static final int VECTOR_WORD = 1;
    private static final int CASCADE_WORD = 2;
    private static final int MODE_WORD = 4;

    private final Board board;
    private int requested;
    private int inService;
    private int masked;
    private int firstVector = 8;
    private int awaitedWords;
    private boolean autoEnd;
    private boolean showsInService;

    public Pic(Board board) {
        this.board = board;
        board.ports.attach(COMMAND, MASK, this);
    }

    public void request(int irq) {
        requested |= 1 << irq;
        update();
    }

    /** Whether a request on this line would reach the processor. */
    public boolean passes(int irq) {
        return (open() & 1 << irq) != 0;
    }

    public int vectorOf(int irq) {
        return firstVector + irq;
    }

    /** The processor takes the interrupt that was asked for. Returns its vector. */
    public int acknowledge() {
        int line = Integer.lowestOneBit(requested & open());
        requested &= ~line;
        inService |= autoEnd ? 0 : line;
        update();
        return vectorOf(Integer.numberOfTrailingZeros(line));
    }

    private int open() {
        return ~masked & Integer.lowestOneBit(inService) - 1;
    }

    private void update() {
        int asking = (requested & open()) == 0 ? 0 : 1;
        if (asking != board.cpu.get(Slot.INTR)) {
            board.cpu.set(Slot.INTR, asking);
            // Compiled code keeps INTR in a local, so it must return whenever INTR has changed.
            board.clock.reschedule();
        }
    }

    @Override
    public int read(int port) {
        return port == MASK ? masked : showsInService ? inService : requested;
    }

    @Override
    public void write(int port, int value) {
        if (port == COMMAND) {
            command(value);
        } else {
            int word = Integer.lowestOneBit(awaitedWords);
            awaitedWords &= ~word;
            switch (word) {
                case VECTOR_WORD -> firstVector = value & 0xF8;
                case CASCADE_WORD -> {}
                case MODE_WORD -> autoEnd = (value & AUTO_END) != 0;
                default -> masked = value;
            }
        }
        update();
    }

    private void command(int value) {
        if ((value & INITIALISE) != 0) {
            awaitedWords = VECTOR_WORD | ((value & 2) == 0 ? CASCADE_WORD : 0) | ((value & 1) != 0 ? MODE_WORD : 0);
            masked = 0;
            inService = 0;
            autoEnd = false;
        } else if ((value & SELECT_READ) != 0) {
            showsInService = (value & 2) != 0 ? (value & 1) != 0 : showsInService;
        } else if ((value & END_OF_INTERRUPT) != 0) {
            inService &= (value & SPECIFIC) != 0 ? ~(1 << (value & 7)) : inService - 1;
        }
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
        firstVector = state.value(firstVector);
        awaitedWords = state.value(awaitedWords);
        autoEnd = state.value(autoEnd);
        showsInService = state.value(showsInService);
    }
}
