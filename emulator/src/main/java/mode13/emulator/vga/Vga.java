package mode13.emulator.vga;

import java.util.function.BooleanSupplier;
import java.util.function.IntBinaryOperator;
import mode13.emulator.core.Board;
import mode13.emulator.core.Memory;
import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;

/** The card as a whole. It shows nothing useful until the BIOS has set a mode. */
public final class Vga implements Stateful {
    public static final int WINDOW = 0xA0000;
    public static final int WINDOW_SIZE = 0x10000;
    public static final int MONO_WINDOW = 0xB0000;
    public static final int COLOUR_WINDOW = 0xB8000;

    /** The size of mode 13h. Other modes have others: ask the {@link Picture}. */
    public static final int WIDTH = 320;

    public static final int HEIGHT = 200;

    private static final int CHAIN_4 = 8;
    private static final int ABOVE_WINDOW = 8;
    private static final int COPIES_LATCHES = 1;

    public final Dac dac = new Dac();
    public final Registers registers = new Registers(this);
    public final Planes planes;
    public final Beam beam;

    private final Memory memory;
    private boolean chained;
    private boolean planar;

    public Vga(Board board) {
        memory = board.memory;
        planes = new Planes(registers, board.activity);
        beam = new Beam(board.clock, registers);
        board.ports.attach(0x3C0, 0x3CF, registers);
        board.ports.attach(0x3D4, 0x3D5, registers);
        board.ports.attach(Dac.PIXEL_MASK, Dac.DATA, dac);
        board.ports.attach(Beam.STATUS, Beam.STATUS, beam);
    }

    /** Moves the picture between RAM and the planes, if the registers now want it in the other. */
    void remap() {
        boolean wasChained = chained;
        chained = registers.has(Registers.MEMORY_MODE, CHAIN_4);
        if (chained && !wasChained) {
            memory.load(WINDOW, planes.chained());
        } else if (wasChained && !chained) {
            planes.unchain(memory.ram);
        }
        planar = !chained && !registers.has(Registers.MEMORY_MAP, ABOVE_WINDOW);
        map();
    }

    private void map() {
        memory.map(WINDOW, WINDOW_SIZE, planar ? planes : null);
    }

    public Picture picture() {
        int[] palette = new int[Dac.COLOURS];
        for (int colour = 0; colour < palette.length; colour++) {
            palette[colour] = dac.rgb(colour);
        }
        Raster raster = raster();
        return new Picture(
                raster.width, new Painter(raster, registers, planes, memory.ram, beam.frame()).paint(), palette);
    }

    /** The width of the {@link #picture}. */
    public int width() {
        return raster().width;
    }

    public int height() {
        return raster().height;
    }

    /** The linear address of the byte that holds a pixel of the {@link #picture}: in a text mode, its character. */
    public int addressOf(int x, int y) {
        return addresses().applyAsInt(x, y);
    }

    /** {@link #addressOf} as the registers stand now, for any thread at any later time. */
    public IntBinaryOperator addresses() {
        Raster raster = raster();
        Raster.Line[] lines = new Raster.Line[raster.height];
        for (int y = 0; y < lines.length; y++) {
            lines[y] = raster.line(y);
        }
        return (x, y) -> raster.addressOf(lines[y], lines[y].skipped() + x / raster.stretch());
    }

    /** For any later time: whether the masks let a write to a pixel's address reach it, and not only its neighbours. */
    public BooleanSupplier writesReach(int x, int y) {
        Raster raster = raster();
        int inCell = (raster.line(y).skipped() + x / raster.stretch()) % raster.cellWidth;
        return switch (raster.format) {
            case UNCHAINED -> () -> !planar || registers.has(Registers.MAP_MASK, 1 << inCell);
            case PLANAR ->
                () -> (registers.get(Registers.GRAPHICS_MODE) & 3) == COPIES_LATCHES
                        || registers.has(Registers.BIT_MASK, 0x80 >> inCell);
            default -> () -> true;
        };
    }

    private Raster raster() {
        return new Raster(registers, chained);
    }

    @Override
    public void transfer(State state) {
        dac.transfer(state);
        registers.transfer(state);
        planes.transfer(state);
        chained = state.value(chained);
        planar = state.value(planar);
        map();
    }
}
