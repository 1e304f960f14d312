package mode13.dos;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Locale;
import mode13.dos.rom.Rom;

/** The program segment prefix. Intros use its bytes as constants, so each has the value that it has in DOSBox. */
final class Psp {
    static final int SIZE = 0x100;
    /** The first segment that is not DOS's to give out. */
    static final int MEMORY_END = 0x9FFF;

    static final int ENVIRONMENT = 0x188;

    private static final int SHELL = 0x118;
    private static final int TAIL = 0x80;
    private static final int LONGEST_NAME = 40;
    private static final int HANDLES = 0x18;
    private static final int HANDLE_COUNT = 20;
    private static final int[] FILE_NAMES = {0x5D, 0x6D};

    private Psp() {}

    /** The variables, and after them the program's own path. */
    static byte[] environment(String name) {
        String shortName = name.substring(0, Math.min(name.length(), LONGEST_NAME));
        return ("PATH=C:\\\0\0\1\0C:\\" + shortName.toUpperCase(Locale.ROOT) + "\0").getBytes(Rom.codePage());
    }

    static byte[] of(int segment, String arguments) {
        ByteBuffer psp = ByteBuffer.allocate(SIZE).order(ByteOrder.LITTLE_ENDIAN);
        psp.put((byte) 0xCD).put((byte) 0x20).putShort((short) MEMORY_END);
        // CP/M's entry point, a far jump that leads nowhere.
        psp.position(5).put((byte) 0xEA).putInt(0xDEAD_FFFF);
        // Vectors 22h-24h as they were, and the parent.
        psp.putInt(0xF000_20C8).putInt(SHELL << 16).putInt(SHELL << 16 | 0x110).putShort((short) SHELL);
        Arrays.fill(psp.array(), HANDLES, HANDLES + HANDLE_COUNT, (byte) 0xFF);
        psp.put(new byte[] {1, 1, 1, 0, 2, 3});
        // The environment, the stack at the last call, the handle table's size and place, and no previous PSP.
        psp.position(0x2C).putShort((short) ENVIRONMENT).putInt(segment << 16 | 0xFFE6);
        psp.putShort((short) HANDLE_COUNT).putInt(segment << 16 | HANDLES).putInt(-1);
        // The DOS version, and INT 21h with RETF.
        psp.put(0x40, (byte) 5).put(0x50, new byte[] {(byte) 0xCD, 0x21, (byte) 0xCB});
        for (int name : FILE_NAMES) {
            Arrays.fill(psp.array(), name, name + 11, (byte) ' ');
        }
        byte[] tail = (arguments.isEmpty() ? "" : " " + arguments).getBytes(Rom.codePage());
        return psp.position(TAIL)
                .put((byte) tail.length)
                .put(tail)
                .put((byte) '\r')
                .array();
    }
}
