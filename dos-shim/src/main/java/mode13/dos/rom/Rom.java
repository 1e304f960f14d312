package mode13.dos.rom;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Objects;
import mode13.emulator.core.Mark;
import mode13.emulator.core.Memory;
import mode13.emulator.core.Vector;

/**
 * The ROM at F000h, and the vector table that points into it. It has an entry for each vector and a few more. Most are
 * a NOP that stands for the service in Java, and an IRET.
 */
public final class Rom {
    public static final int TIMER = 0x08;
    public static final int MOUSE = 0x0C;
    public static final int USER_TICK = 0x1C;

    /** The entry where INT 15h spends its waits. */
    public static final int WAIT = 0x100;
    /** The entry that the program's mouse handler returns to. */
    public static final int MOUSE_RETURN = 0x101;
    /** The entry where a call spends the time that its {@link Workload} takes. */
    public static final int BUSY = 0x102;
    /** The entry that FFFF:0 jumps to. */
    public static final int RESET = 0x103;

    private static final int SEGMENT = 0xF000;
    public static final int START = SEGMENT << 4;
    public static final int SIZE = 0x10000;
    private static final int ENTRIES = 0x1000;
    private static final int ENTRY_BYTES = 16;
    private static final int RESET_JUMP = 0xFFFF0;
    private static final int FAR_JUMP = 0xEA;
    private static final byte NOP = (byte) 0x90;

    private Rom() {}

    public static void install(Memory memory) {
        for (int entry = 0; entry <= RESET; entry++) {
            byte[] code = HexFormat.of().parseHex(codeOf(entry).replace(" ", ""));
            int address = START + offsetOf(entry);
            System.arraycopy(code, 0, memory.ram, address, code.length);
            for (int i = 0; i < code.length; i++) {
                memory.mark(address + i, 1, Mark.SERVICE, code[i] == NOP);
            }
        }
        for (int vector = 0; vector < 256; vector++) {
            memory.write32(4 * vector, pointerTo(vector));
        }
        memory.write8(RESET_JUMP, FAR_JUMP);
        memory.write32(RESET_JUMP + 1, pointerTo(RESET));
        // The BIOS's date, and the model byte of an AT.
        memory.load(RESET_JUMP + 5, "01/01/92\0\u00FC".getBytes(StandardCharsets.ISO_8859_1));
        memory.mark(START, SIZE, Mark.READ_ONLY, true);
    }

    private static String codeOf(int entry) {
        return switch (entry) {
            case Vector.SINGLE_STEP, Vector.BREAKPOINT, Vector.OVERFLOW, USER_TICK -> "cf";
            // nop; push ds; push ax; push dx; int 1Ch; cli; mov al, 20h; out 20h, al; pop dx; pop ax; pop ds; iret
            case TIMER -> "90 1e5052 cd1c fa b020 e620 5a581f cf";
            // push ds; push es; pushad; nop
            case MOUSE -> "1e06 6660 90";
            // cli; mov al, 20h; out 20h, al; popad; pop es; pop ds; iret
            case MOUSE_RETURN -> "fa b020 e620 6661071f cf";
            default -> "90cf";
        };
    }

    private static int offsetOf(int entry) {
        return ENTRIES + entry * ENTRY_BYTES;
    }

    /** An entry's segment and offset, as the vector table holds them. */
    public static int pointerTo(int entry) {
        return SEGMENT << 16 | offsetOf(entry);
    }

    public static int entryAt(int address) {
        return (address - START - ENTRIES) / ENTRY_BYTES;
    }

    public static boolean contains(int address) {
        return address >= START && address < START + SIZE;
    }

    /** The linear address of a segment and offset that are held in one doubleword. */
    public static int linear(int pointer) {
        return (pointer >>> 16 << 4) + (pointer & 0xFFFF);
    }

    public static Charset codePage() {
        return Charset.forName("IBM437");
    }

    public static byte[] resource(String name) {
        try (InputStream in = Rom.class.getResourceAsStream("/mode13/roms/" + name)) {
            return Objects.requireNonNull(in, name).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
