package mode13.emulator.keyboard;

import mode13.emulator.core.Board;
import mode13.emulator.core.Clock;
import mode13.emulator.core.PortDevice;
import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;

/** Port 60h. It reads 0 until a key is pressed, and then repeats its last byte. */
public final class Keyboard implements PortDevice, Stateful {
    private static final int DATA = 0x60;
    private static final int RELEASED = 0x80;

    private int last;

    public Keyboard(Board board) {
        board.ports.attach(DATA, DATA, this);
    }

    public void press(Key key) {
        last = key.scanCode;
    }

    public void release(Key key) {
        last = key.scanCode | RELEASED;
    }

    @Override
    public int read(int port) {
        return last;
    }

    @Override
    public void write(int port, int value) {}

    @Override
    public long steadyUntil(int port) {
        return Clock.NEVER;
    }

    @Override
    public void transfer(State state) {
        last = state.value(last);
    }
}
