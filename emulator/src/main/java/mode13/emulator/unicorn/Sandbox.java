package mode13.emulator.unicorn;

import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import mode13.emulator.core.Memory;

/** One instance of Unicorn in 16-bit mode. Its memory is scratch space, which is filled before each instruction. */
final class Sandbox implements AutoCloseable {
    private static final int ARCH_X86 = 4;
    private static final int MODE_16 = 2;
    private static final int PROT_ALL = 7;
    private static final int CTL_USE_EXITS = 0x4400_0004;
    private static final int CTL_REMOVE_CACHE = 0x4800_0009;

    private static final int PAGE = 4096;
    /** What is always mapped. A 32-bit offset reaches further, and those pages are mapped as they are needed. */
    private static final int NEAR = Memory.SIZE + PAGE;

    private static final int FAR_PAGES = 16;
    private static final int MOST_PAGES_OF_AN_INSTRUCTION = 4;
    /** Unicorn reuses the space of dead translations only after a gigabyte of them. */
    private static final int MOST_TRANSLATIONS = 50_000;

    final RegisterBank integers;
    final RegisterBank x87;

    private final long engine;
    private final long freshContext;
    private final com.sun.jna.Memory host = new com.sun.jna.Memory(NEAR + FAR_PAGES * PAGE);
    private final ByteBuffer bytes = host.getByteBuffer(0, host.size());
    private final List<Long> farPages = new ArrayList<>();
    private final BitSet code = new BitSet(NEAR);
    private int translations;

    Sandbox() {
        long[] handle = new long[1];
        Uc.check(Uc.open(ARCH_X86, MODE_16, handle));
        engine = handle[0];
        host.clear();
        Uc.check(Uc.memMapPtr(engine, 0, NEAR, PROT_ALL, Pointer.nativeValue(host)));
        // An operand that runs past 4 GB goes on at 0, but Unicorn first checks that the page after is there.
        Uc.check(Uc.memMapPtr(engine, 1L << Integer.SIZE, PAGE, PROT_ALL, Pointer.nativeValue(host)));
        // With a list of exits, and that list empty, no address is special.
        Uc.check(Uc.ctl(engine, CTL_USE_EXITS, 1));
        Uc.check(Uc.contextAlloc(engine, handle));
        freshContext = handle[0];
        Uc.check(Uc.contextSave(engine, freshContext));
        integers = new RegisterBank(engine, IntegerRegisters.ids());
        x87 = new RegisterBank(engine, X87Registers.ids());
    }

    /** Starts on an instruction. */
    void begin() {
        if (farPages.size() > FAR_PAGES - MOST_PAGES_OF_AN_INSTRUCTION) {
            farPages.forEach(page -> Uc.check(Uc.memUnmap(engine, page, PAGE)));
            translations += farPages.size();
            farPages.clear();
        }
    }

    /** Takes a linear address without a sign. */
    void put(int address, int value) {
        bytes.put(indexOf(address), (byte) value);
    }

    /** Fetches a byte that the instruction has stored. A store into code costs a new translation. */
    int take(int address) {
        int index = indexOf(address);
        translations += code.get(index) ? 1 : 0;
        return bytes.get(index) & 0xFF;
    }

    private int indexOf(int address) {
        if (address >= 0 && address < NEAR) {
            return address;
        }
        long page = Integer.toUnsignedLong(address & -PAGE);
        if (!farPages.contains(page)) {
            long spare = Pointer.nativeValue(host) + NEAR + (long) farPages.size() * PAGE;
            Uc.check(Uc.memMapPtr(engine, page, PAGE, PROT_ALL, spare));
            farPages.add(page);
        }
        return NEAR + farPages.indexOf(page) * PAGE + (address & PAGE - 1);
    }

    /** Drops what has been translated at an address, which Unicorn would run whatever the bytes there now are. */
    void forget(int address) {
        Uc.check(Uc.ctl(engine, CTL_REMOVE_CACHE, (long) address, address + 1L));
        translations++;
    }

    /** Runs an instruction. The trap flag must be set: it is what stops Unicorn from translating or running more. */
    void run(int address, byte[] instruction) {
        bytes.put(address, instruction);
        code.set(address, address + instruction.length);
        int outcome = Uc.emuStart(engine, address, 0, 0, 0);
        if (outcome != Uc.ERR_EXCEPTION) {
            Uc.check(outcome);
        }
    }

    /** Unicorn never delivers a fault, so it would take the next for a double fault. */
    void recoverFromFault() {
        Uc.check(Uc.contextRestore(engine, freshContext));
        integers.invalidate();
    }

    /** Whether it has taken so much memory that a new one should replace it. */
    boolean isWorn() {
        return translations > MOST_TRANSLATIONS;
    }

    @Override
    public void close() {
        Uc.contextFree(freshContext);
        Uc.close(engine);
        integers.close();
        x87.close();
        host.close();
    }
}
