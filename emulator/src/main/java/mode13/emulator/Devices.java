package mode13.emulator;

import java.util.List;
import mode13.emulator.core.Board;
import mode13.emulator.core.Stateful;
import mode13.emulator.core.Timed;
import mode13.emulator.keyboard.Keyboard;
import mode13.emulator.pic.Pic;
import mode13.emulator.vga.Vga;

/** Everything that is plugged into the board. Each device attaches itself to its own ports. */
public final class Devices {
    public final Pic pic;
    public final Vga vga;
    public final Keyboard keyboard;

    Devices(Board board) {
        pic = new Pic(board);
        vga = new Vga(board);
        keyboard = new Keyboard(board);
    }

    List<Stateful> stateful() {
        return List.of(pic, vga, keyboard);
    }

    List<Timed> timed() {
        return List.of();
    }

    boolean timerCanInterrupt() {
        return false;
    }
}
