package mode13.dos.bios;

import mode13.dos.rom.Call;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Reg;

/** INT 15h. */
public final class SystemBios {
    public static final int VECTOR = 0x15;

    private static final int UNSUPPORTED = 0x86;

    private final Call call;
    private final TimeBios time;

    public SystemBios(Call call, TimeBios time) {
        this.call = call;
        this.time = time;
    }

    public void serve() {
        switch (call.get(Reg.AH)) {
            case 0x86 -> time.startWait();
            case 0x88 -> {
                // There is no extended memory.
                call.set(Reg.AX, 0);
                call.answer(Flag.CF, false);
            }
            case 0x89 -> throw call.stop(VECTOR, "protected mode is not emulated: the program asks for it");
            default -> {
                call.missing(VECTOR, Reg.AH);
                call.set(Reg.AH, UNSUPPORTED);
                call.answer(Flag.CF, true);
            }
        }
    }
}
