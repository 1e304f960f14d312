package mode13.emulator.vga;

import java.util.Arrays;
import mode13.emulator.core.Board;
import mode13.emulator.core.Memory;
import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;

/** The card as a whole. */
public final class Vga implements Stateful {
    public static final int WINDOW = 0xA0000;
    public static final int WIDTH = 320;
    public static final int HEIGHT = 200;

    public final Dac dac = new Dac();
    public final Beam beam;

    private final Memory memory;

    public Vga(Board board) {
        memory = board.memory;
        beam = new Beam(board.clock);
        board.ports.attach(Dac.PIXEL_MASK, Dac.DATA, dac);
        board.ports.attach(Beam.STATUS, Beam.STATUS, beam);
    }

    public Picture picture() {
        int[] palette = new int[Dac.COLOURS];
        Arrays.setAll(palette, dac::rgb);
        return new Picture(WIDTH, Arrays.copyOfRange(memory.ram, WINDOW, WINDOW + WIDTH * HEIGHT), palette);
    }

    /** The linear address of the byte that holds a pixel of the {@link #picture}. */
    public int addressOf(int x, int y) {
        return WINDOW + y * WIDTH + x;
    }

    @Override
    public void transfer(State state) {
        dac.transfer(state);
    }
}
