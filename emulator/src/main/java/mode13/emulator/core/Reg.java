package mode13.emulator.core;

import java.util.List;

/** A register as programs name it: a field of a {@link Slot}. Each group is in the order of its encoding. */
public enum Reg {
    AL(Slot.EAX, 0, 8),
    CL(Slot.ECX, 0, 8),
    DL(Slot.EDX, 0, 8),
    BL(Slot.EBX, 0, 8),
    AH(Slot.EAX, 8, 8),
    CH(Slot.ECX, 8, 8),
    DH(Slot.EDX, 8, 8),
    BH(Slot.EBX, 8, 8),
    AX(Slot.EAX, 0, 16),
    CX(Slot.ECX, 0, 16),
    DX(Slot.EDX, 0, 16),
    BX(Slot.EBX, 0, 16),
    SP(Slot.ESP, 0, 16),
    BP(Slot.EBP, 0, 16),
    SI(Slot.ESI, 0, 16),
    DI(Slot.EDI, 0, 16),
    EAX(Slot.EAX, 0, 32),
    ECX(Slot.ECX, 0, 32),
    EDX(Slot.EDX, 0, 32),
    EBX(Slot.EBX, 0, 32),
    ESP(Slot.ESP, 0, 32),
    EBP(Slot.EBP, 0, 32),
    ESI(Slot.ESI, 0, 32),
    EDI(Slot.EDI, 0, 32),
    ES(Slot.ES, 4, 16),
    CS(Slot.CS, 4, 16),
    SS(Slot.SS, 4, 16),
    DS(Slot.DS, 4, 16),
    FS(Slot.FS, 4, 16),
    GS(Slot.GS, 4, 16),
    IP(Slot.IP, 0, 16);

    public final Slot slot;
    public final int shift;
    public final int bits;
    public final int mask;

    Reg(Slot slot, int shift, int bits) {
        this.slot = slot;
        this.shift = shift;
        this.bits = bits;
        this.mask = -1 >>> (32 - bits);
    }

    /** The registers that are no part of another: EAX to EDI, ES to GS, and IP. */
    public static List<Reg> whole() {
        return List.of(values()).subList(EAX.ordinal(), IP.ordinal() + 1);
    }

    public boolean isSegment() {
        return shift == 4;
    }
}
