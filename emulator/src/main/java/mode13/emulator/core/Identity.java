package mode13.emulator.core;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** What CPUID says, on every engine: a family 6 processor with an x87, RDTSC and CMOV, and with no MMX or SSE. */
public final class Identity {
    /** CR0 in real mode with a coprocessor. */
    public static final int MACHINE_STATUS = 0x10;

    private static final String VENDOR = "mode13mode13";
    private static final int FAMILY_6 = 0x600;
    private static final int X87_TSC_CMOV = 1 | 1 << 4 | 1 << 15;

    private Identity() {}

    public static void cpuid(Cpu cpu) {
        ByteBuffer vendor =
                ByteBuffer.wrap(VENDOR.getBytes(StandardCharsets.US_ASCII)).order(ByteOrder.LITTLE_ENDIAN);
        switch (cpu.get(Reg.EAX)) {
            case 0 -> answer(cpu, 1, vendor.getInt(0), vendor.getInt(8), vendor.getInt(4));
            case 1 -> answer(cpu, FAMILY_6, 0, 0, X87_TSC_CMOV);
            default -> answer(cpu, 0, 0, 0, 0);
        }
    }

    private static void answer(Cpu cpu, int eax, int ebx, int ecx, int edx) {
        cpu.set(Reg.EAX, eax);
        cpu.set(Reg.EBX, ebx);
        cpu.set(Reg.ECX, ecx);
        cpu.set(Reg.EDX, edx);
    }
}
