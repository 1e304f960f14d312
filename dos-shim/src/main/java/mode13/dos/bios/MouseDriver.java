package mode13.dos.bios;

import java.util.Arrays;
import mode13.dos.rom.Bda;
import mode13.dos.rom.Call;
import mode13.dos.rom.Rom;
import mode13.emulator.core.Firmware.Outcome;
import mode13.emulator.core.Reg;
import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;
import mode13.emulator.mouse.Mouse;

/** INT 33h, and the interrupt that calls a program's mouse handler. It draws no pointer: the host's is there. */
public final class MouseDriver implements Stateful {
    public static final int VECTOR = 0x33;

    private static final int WIDTH = 640;
    private static final int MOVED = 1;
    private static final int PRESS = 0;
    private static final int RELEASE = 1;

    private final Call call;
    private final Mouse mouse;
    private final MouseAxis x = new MouseAxis(WIDTH);
    private final MouseAxis y = new MouseAxis(400);
    private final int[] seenChanges = new int[Mouse.BUTTONS];
    // For the press and the release of each button: how many are unread, and where the last one was.
    private final int[] clicks = new int[2 * Mouse.BUTTONS];
    private final int[] clickPlaces = new int[2 * Mouse.BUTTONS];
    private int events;
    private int wantedEvents;
    private int handler;

    public MouseDriver(Call call, Mouse mouse) {
        this.call = call;
        this.mouse = mouse;
        reset();
    }

    private void reset() {
        Arrays.fill(clicks, 0);
        wantedEvents = 0;
        modeChanged();
    }

    /** Fits the range to the screen. It is 640 wide in every mode. */
    public void modeChanged() {
        int mode = call.memory.read8(Bda.VIDEO_MODE);
        x.reset(WIDTH);
        y.reset(mode == 0x11 || mode == 0x12 ? 480 : mode == 0x0F || mode == 0x10 ? 350 : 200);
    }

    public Outcome serve() {
        boolean news = catchUp();
        switch (call.get(Reg.AX)) {
            case 0x00, 0x21 -> {
                reset();
                call.set(Reg.AX, 0xFFFF);
                call.set(Reg.BX, Mouse.BUTTONS);
            }
            case 0x03 -> {
                report();
                return news ? Outcome.DONE : Outcome.POLLED;
            }
            case 0x04 -> {
                x.moveTo(call.getSigned(Reg.CX));
                y.moveTo(call.getSigned(Reg.DX));
            }
            case 0x05 -> reportClicks(PRESS);
            case 0x06 -> reportClicks(RELEASE);
            case 0x07 -> x.limit(call.getSigned(Reg.CX), call.getSigned(Reg.DX));
            case 0x08 -> y.limit(call.getSigned(Reg.CX), call.getSigned(Reg.DX));
            case 0x0B -> {
                call.set(Reg.CX, x.takeMickeys());
                call.set(Reg.DX, y.takeMickeys());
            }
            case 0x0C -> setHandler();
            case 0x14 -> {
                int oldEvents = wantedEvents;
                int oldHandler = handler;
                setHandler();
                call.set(Reg.CX, oldEvents);
                call.set(Reg.ES, Reg.DX, oldHandler);
            }
            // The pointer's visibility, shape and speed are the host's.
            case 0x01, 0x02, 0x09, 0x0A, 0x0F, 0x10, 0x13, 0x1A -> {}
            default -> call.missing(VECTOR, Reg.AX);
        }
        return Outcome.DONE;
    }

    private void setHandler() {
        wantedEvents = call.get(Reg.CX);
        handler = call.get(Reg.ES, Reg.DX);
    }

    /** The entry {@link Rom#MOUSE}, which has saved the registers. It makes a far call to the handler if one is due. */
    public void interrupt() {
        catchUp();
        call.set(Reg.CS, Reg.IP, Rom.pointerTo(Rom.MOUSE_RETURN));
        if ((events & wantedEvents) != 0) {
            call.set(Reg.SP, call.get(Reg.SP) - 4);
            call.memory.write32(call.address(Reg.SS, Reg.SP, 0), call.get(Reg.CS, Reg.IP));
            call.set(Reg.CS, Reg.IP, handler);
            call.set(Reg.AX, events);
            call.set(Reg.SI, x.mickeys());
            call.set(Reg.DI, y.mickeys());
            report();
        }
        events = 0;
    }

    /** Says whether the mouse has done anything since the last look. */
    private boolean catchUp() {
        boolean movedAcross = x.follow(mouse.x());
        int news = y.follow(mouse.y()) || movedAcross ? MOVED : 0;
        for (int button = 0; button < Mouse.BUTTONS; button++) {
            while (seenChanges[button] < mouse.changes(button)) {
                int kind = 2 * button + seenChanges[button]++ % 2;
                clicks[kind]++;
                clickPlaces[kind] = place();
                news |= 2 << kind;
            }
        }
        events |= news;
        return news != 0;
    }

    private int place() {
        return x.position() << 16 | y.position() & 0xFFFF;
    }

    private int buttons() {
        return seenChanges[0] & 1 | (seenChanges[1] & 1) << 1 | (seenChanges[2] & 1) << 2;
    }

    private void report() {
        call.set(Reg.BX, buttons());
        call.set(Reg.CX, Reg.DX, place());
    }

    private void reportClicks(int direction) {
        int kind = 2 * Math.min(call.get(Reg.BX), Mouse.BUTTONS - 1) + direction;
        call.set(Reg.AX, buttons());
        call.set(Reg.BX, clicks[kind]);
        call.set(Reg.CX, Reg.DX, clickPlaces[kind]);
        clicks[kind] = 0;
    }

    @Override
    public void transfer(State state) {
        x.transfer(state);
        y.transfer(state);
        state.values(seenChanges);
        state.values(clicks);
        state.values(clickPlaces);
        events = state.value(events);
        wantedEvents = state.value(wantedEvents);
        handler = state.value(handler);
    }
}
