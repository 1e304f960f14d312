package mode13.emulator.keyboard;

import mode13.emulator.core.Board;
import mode13.emulator.core.Clock;
import mode13.emulator.core.PortDevice;
import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;
import mode13.emulator.core.Timed;
import mode13.emulator.pic.Pic;

/**
 * Ports 60h and 64h, and IRQ 1. Port 60h reads 0 until a key is pressed, and then repeats its last byte. The next byte
 * comes a millisecond after that one has been read, so a handler and the one that it chains to see the same byte.
 */
public final class Keyboard implements PortDevice, Stateful, Timed {
    public static final int DATA = 0x60;
    public static final int RELEASED = 0x80;

    private static final int IRQ = 1;
    private static final int STATUS = 0x64;
    private static final int IDLE_STATUS = 0x1C;
    private static final int BYTES_PER_SECOND = 1000;

    private final Board board;
    private final Pic pic;
    private final byte[] queue = new byte[256];
    private int queued;
    private int last;
    private boolean unread;
    /** When the line is free again, or never if it is free or its byte is unread. */
    private long freeAt = Clock.NEVER;

    public Keyboard(Board board, Pic pic) {
        this.board = board;
        this.pic = pic;
        board.ports.attach(DATA, DATA, this);
        board.ports.attach(STATUS, STATUS, this);
    }

    public void press(Key key) {
        send(key.scanCode);
    }

    public void release(Key key) {
        send(key.scanCode | RELEASED);
    }

    private void send(int code) {
        if (queued < queue.length) {
            queue[queued++] = (byte) code;
        }
        if (!unread && freeAt == Clock.NEVER) {
            fire();
        }
    }

    @Override
    public long nextEvent() {
        return freeAt;
    }

    @Override
    public void fire() {
        freeAt = Clock.NEVER;
        if (queued > 0) {
            last = queue[0] & 0xFF;
            System.arraycopy(queue, 1, queue, 0, --queued);
            unread = true;
            pic.request(IRQ);
        }
    }

    @Override
    public int read(int port) {
        if (port == STATUS) {
            return IDLE_STATUS | (unread ? 1 : 0);
        }
        if (unread) {
            unread = false;
            freeAt = board.clock.now() + board.clock.perSecond() / BYTES_PER_SECOND;
            board.clock.reschedule();
            board.activity.act();
        }
        return last;
    }

    @Override
    public void write(int port, int value) {}

    @Override
    public long steadyUntil(int port) {
        return freeAt;
    }

    @Override
    public void transfer(State state) {
        state.bytes(queue);
        queued = state.value(queued);
        last = state.value(last);
        unread = state.value(unread);
        freeAt = state.value(freeAt);
    }
}
