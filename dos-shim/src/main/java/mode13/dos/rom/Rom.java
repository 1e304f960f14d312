package mode13.dos.rom;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Objects;
import mode13.emulator.core.Mark;
import mode13.emulator.core.Memory;

/** The ROM at F000h, and the vector table that points into it. */
public final class Rom {
    private static final int START = 0xF0000;
    private static final int END = 0x100000;
    private static final int STUBS = 0x1000;

    private Rom() {}

    public static void install(Memory memory) {
        for (int vector = 0; vector < 256; vector++) {
            int offset = STUBS + 2 * vector;
            memory.write32(4 * vector, START << 12 | offset);
            memory.write16(START + offset, 0xCF90);
            memory.mark(START + offset, 1, Mark.SERVICE, true);
        }
        memory.mark(START, END - START, Mark.READ_ONLY, true);
    }

    public static boolean contains(int address) {
        return address >= START && address < END;
    }

    public static int vectorOf(int address) {
        return (address - START - STUBS) / 2;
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
