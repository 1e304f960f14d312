package mode13.emulator.mouse;

import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;
import mode13.emulator.pic.Pic;
import mode13.emulator.vga.Vga;

/** The pointer's place and buttons. It has no ports: the driver looks at it, and each change raises its IRQ. */
public final class Mouse implements Stateful {
    /** The line of a serial mouse on COM1. */
    public static final int IRQ = 4;

    public static final int LEFT = 1;
    public static final int RIGHT = 2;
    public static final int MIDDLE = 4;
    public static final int BUTTONS = 3;

    /** The picture's width and height, in the units of {@link #x} and {@link #y}. */
    public static final int EXTENT = 0x10000;

    private final Pic pic;
    private final Vga vga;
    /** How often each button has gone down or up, so that the driver misses no click. Odd means down. */
    private final int[] changes = new int[BUTTONS];

    private int x = EXTENT / 2;
    private int y = EXTENT / 2;

    public Mouse(Pic pic, Vga vga) {
        this.pic = pic;
        this.vga = vga;
    }

    /** Points at a pixel of the {@link Vga#picture}, or the nearest one, and holds a set of buttons down. */
    public void point(int pixelX, int pixelY, int buttons) {
        x = share(pixelX, vga.width());
        y = share(pixelY, vga.height());
        for (int button = 0; button < BUTTONS; button++) {
            changes[button] += (changes[button] ^ buttons >> button) & 1;
        }
        pic.request(IRQ);
    }

    private static int share(int pixel, int pixels) {
        return (Math.max(0, Math.min(pixel, pixels - 1)) * EXTENT + pixels - 1) / pixels;
    }

    public int x() {
        return x;
    }

    public int y() {
        return y;
    }

    /** How often a button, counted from 0, has gone down or up. */
    public int changes(int button) {
        return changes[button];
    }

    @Override
    public void transfer(State state) {
        x = state.value(x);
        y = state.value(y);
        state.values(changes);
    }
}
