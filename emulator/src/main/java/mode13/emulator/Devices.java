package mode13.emulator;

import java.util.List;
import mode13.emulator.core.Board;
import mode13.emulator.core.Stateful;
import mode13.emulator.core.Timed;
import mode13.emulator.keyboard.Keyboard;
import mode13.emulator.mouse.Mouse;
import mode13.emulator.pic.Pic;
import mode13.emulator.sound.Sound;
import mode13.emulator.timer.Pit;
import mode13.emulator.timer.Rtc;
import mode13.emulator.vga.Vga;

/** Everything that is plugged into the board. Each device attaches itself to its own ports. */
public final class Devices {
    public final Pic pic;
    public final Pit pit;
    public final Rtc rtc;
    public final Vga vga;
    public final Keyboard keyboard;
    public final Mouse mouse;
    public final Sound sound;

    private final List<Timed> timed;

    Devices(Board board) {
        pic = new Pic(board);
        pit = new Pit(board, pic);
        rtc = new Rtc(board);
        vga = new Vga(board);
        keyboard = new Keyboard(board, pic);
        mouse = new Mouse(pic, vga);
        sound = new Sound(board, pit);
        timed = List.of(pit, keyboard);
    }

    List<Stateful> stateful() {
        return List.of(pic, pit, rtc, vga, keyboard, mouse, sound);
    }

    List<Timed> timed() {
        return timed;
    }

    boolean timerCanInterrupt() {
        return pit.willInterrupt() && pic.passes(Pit.IRQ);
    }
}
