package mode13.dos.bios;

import mode13.dos.rom.Bda;
import mode13.dos.rom.Call;
import mode13.emulator.core.Firmware.Outcome;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Memory;
import mode13.emulator.core.Ports;
import mode13.emulator.core.Reg;
import mode13.emulator.keyboard.Keyboard;
import mode13.emulator.pic.Pic;

/** INT 9, which fills the key buffer in the BIOS data area, and INT 16h, which reads it. */
public final class KeyboardBios {
    public static final int IRQ_VECTOR = 0x09;
    public static final int VECTOR = 0x16;
    public static final int NO_KEY = -1;

    private final Call call;
    private final Memory memory;
    private final Ports ports;

    public KeyboardBios(Call call, Ports ports) {
        this.call = call;
        this.ports = ports;
        memory = call.memory;
    }

    public void takeScanCode() {
        int code = ports.read(Keyboard.DATA, 1);
        int key = code & ~Keyboard.RELEASED;
        boolean pressed = code == key;
        int flags = memory.read8(Bda.SHIFT_FLAGS);
        int flag = flagOf(key);
        if (flag >= Layout.SCROLL_LOCK) {
            memory.write8(Bda.SHIFT_FLAGS, pressed ? flags ^ flag : flags);
        } else if (flag != 0) {
            memory.write8(Bda.SHIFT_FLAGS, pressed ? flags | flag : flags & ~flag);
        } else if (pressed && Layout.translate(key, flags) != Layout.NOTHING) {
            store(Layout.translate(key, flags));
        }
        ports.write(Pic.COMMAND, 1, Pic.END_OF_INTERRUPT);
    }

    private static int flagOf(int key) {
        return switch (key) {
            case 0x36 -> Layout.RIGHT_SHIFT;
            case 0x2A -> Layout.LEFT_SHIFT;
            case 0x1D -> Layout.CTRL;
            case 0x38 -> Layout.ALT;
            case 0x46 -> Layout.SCROLL_LOCK;
            case 0x45 -> Layout.NUM_LOCK;
            case 0x3A -> Layout.CAPS_LOCK;
            default -> 0;
        };
    }

    public Outcome serve() {
        call.enableInterrupts();
        switch (call.get(Reg.AH)) {
            case 0x00, 0x10 -> {
                if (peek() == NO_KEY) {
                    return Outcome.WAITING;
                }
                call.set(Reg.AX, take());
            }
            case 0x01, 0x11 -> {
                int key = peek();
                call.answer(Flag.ZF, key == NO_KEY);
                call.answer(Flag.IF, true);
                if (key != NO_KEY) {
                    call.set(Reg.AX, key);
                }
            }
            case 0x02 -> call.set(Reg.AL, memory.read8(Bda.SHIFT_FLAGS));
            case 0x12 -> call.set(Reg.AX, memory.read16(Bda.SHIFT_FLAGS));
            // The repeat rate is the host's.
            case 0x03 -> {}
            case 0x05 -> call.set(Reg.AL, store(call.get(Reg.CX)) ? 0 : 1);
            default -> call.missing(VECTOR, Reg.AH);
        }
        return Outcome.POLLED;
    }

    /** The next key as scan code and character, or {@link #NO_KEY}. */
    public int peek() {
        int head = slotAt(Bda.KEY_HEAD);
        return head == slotAt(Bda.KEY_TAIL) ? NO_KEY : memory.read16(Bda.START + head);
    }

    /** As {@link #peek}, but takes the key out of the buffer. */
    public int take() {
        int key = peek();
        if (key != NO_KEY) {
            memory.write16(Bda.KEY_HEAD, after(slotAt(Bda.KEY_HEAD)));
        }
        return key;
    }

    public void flush() {
        memory.write16(Bda.KEY_HEAD, slotAt(Bda.KEY_TAIL));
    }

    private boolean store(int key) {
        int tail = slotAt(Bda.KEY_TAIL);
        boolean fits = after(tail) != slotAt(Bda.KEY_HEAD);
        if (fits) {
            memory.write16(Bda.START + tail, key);
            memory.write16(Bda.KEY_TAIL, after(tail));
        }
        return fits;
    }

    /** A program may have overwritten the pointers. Kept inside the ring, the head is sure to reach the tail. */
    private int slotAt(int pointer) {
        return inRing(memory.read16(pointer));
    }

    private static int after(int slot) {
        return inRing(slot + 2);
    }

    private static int inRing(int offset) {
        int first = Bda.KEY_BUFFER - Bda.START;
        return first + (offset - first & Bda.KEY_BUFFER_END - Bda.KEY_BUFFER - 2);
    }
}
