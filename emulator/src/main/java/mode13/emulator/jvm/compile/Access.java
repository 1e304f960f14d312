package mode13.emulator.jvm.compile;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Words and doublewords of a byte array, for generated code. HotSpot makes each call one load or store. */
final class Access {
    private static final VarHandle WORD = MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle DWORD = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private Access() {}

    static int get16(byte[] bytes, int index) {
        return (short) WORD.get(bytes, index) & 0xFFFF;
    }

    static int get32(byte[] bytes, int index) {
        return (int) DWORD.get(bytes, index);
    }

    static void set16(byte[] bytes, int index, int value) {
        WORD.set(bytes, index, (short) value);
    }

    static void set32(byte[] bytes, int index, int value) {
        DWORD.set(bytes, index, value);
    }
}
