package mode13.emulator.jvm.lower;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import mode13.emulator.core.Memory;

/** The bytes that a translation was made from. It is right for as long as they are in memory. */
public final class Signature {
    private final int[] addresses;
    private final byte[] bytes;
    private final byte[] ram;

    Signature(int[] addresses, Memory memory) {
        this.addresses = addresses;
        ram = memory.ram;
        bytes = new byte[addresses.length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = ram[addresses[i]];
        }
    }

    /** Joins signatures that all hold now. */
    public static Signature of(List<Signature> parts, Memory memory) {
        int[] all = new int[0];
        for (Signature part : parts) {
            all = Arrays.copyOf(all, all.length + part.addresses.length);
            System.arraycopy(part.addresses, 0, all, all.length - part.addresses.length, part.addresses.length);
        }
        Arrays.sort(all);
        return new Signature(all, memory);
    }

    public boolean holds() {
        for (int i = 0; i < bytes.length; i++) {
            if (ram[addresses[i]] != bytes[i]) {
                return false;
            }
        }
        return true;
    }

    /** Only for a joined signature, whose addresses are in order. */
    public boolean covers(int address) {
        return Arrays.binarySearch(addresses, address) >= 0;
    }

    public boolean anyAddress(IntPredicate test) {
        for (int address : addresses) {
            if (test.test(address)) {
                return true;
            }
        }
        return false;
    }

    public void forEachAddress(IntConsumer action) {
        for (int address : addresses) {
            action.accept(address);
        }
    }

    public void forEachChanged(IntConsumer action) {
        for (int i = 0; i < bytes.length; i++) {
            if (ram[addresses[i]] != bytes[i]) {
                action.accept(addresses[i]);
            }
        }
    }
}
