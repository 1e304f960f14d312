package mode13.emulator.core;

import java.util.Arrays;

/** The processor's registers, whichever engine runs it. */
public final class Cpu implements Stateful {
    /** How many cells follow the state in {@link #slots}, as scratch space for one instruction. */
    public static final int SCRATCH = 20;

    /** Indexed by {@link Slot}. Public because generated code reads and writes it directly. */
    public final int[] slots = new int[Slot.COUNT + SCRATCH];

    public final X87 x87 = new X87(slots);

    public Cpu() {
        setFlags(0);
        set(Slot.SHADOW, -1);
        x87.reset();
    }

    public int get(Slot slot) {
        return slots[slot.ordinal()];
    }

    public void set(Slot slot, int value) {
        slots[slot.ordinal()] = value;
    }

    public int get(Reg register) {
        return get(register.slot) >>> register.shift & register.mask;
    }

    public void set(Reg register, int value) {
        int field = register.mask << register.shift;
        set(register.slot, get(register.slot) & ~field | value << register.shift & field);
    }

    /** The linear address of segment:offset. */
    public int address(Reg segment, Reg offset) {
        return get(segment.slot) + get(offset);
    }

    /** The linear address of CS:IP. */
    public int pc() {
        return get(Slot.CS) + get(Slot.IP);
    }

    /** CS:IP as a far pointer, with CS in the upper half. */
    public int pointer() {
        return get(Slot.CS) << 12 | get(Slot.IP);
    }

    /** Whether the interrupt controller asks for an interrupt, and IF lets it in. */
    public boolean interruptWaits() {
        return get(Slot.INTR) != 0 && get(Flag.IF);
    }

    public boolean isHalted() {
        return get(Slot.HALTED) != 0;
    }

    public boolean get(Flag flag) {
        return flag.isSetIn(flag == Flag.IF || flag == Flag.TF ? get(Slot.SYSTEM_FLAGS) : flags());
    }

    public void set(Flag flag, boolean on) {
        setFlags(on ? flags() | flag.mask : flags() & ~flag.mask);
    }

    /** EFLAGS. Every interrupt works them out, so it does without branches, which the host would mispredict. */
    public int flags() {
        int carries = get(Slot.CARRIES);
        int signBit = Integer.numberOfTrailingZeros(get(Slot.SIGN));
        return get(Slot.SYSTEM_FLAGS)
                | Flag.FIXED
                | get(Slot.CARRY)
                | parity(get(Slot.RESULT)) << Flag.PF.bit
                | carries & Flag.AF.mask
                | Integer.numberOfLeadingZeros(get(Slot.ZERO)) / Integer.SIZE << Flag.ZF.bit
                | (get(Slot.RESULT) >>> signBit & 1) << Flag.SF.bit
                | get(Slot.DIRECTION) & Flag.DF.mask
                | ((carries ^ carries >>> 1) >>> signBit & 1) << Flag.OF.bit;
    }

    public void setFlags(int flags) {
        set(Slot.CARRY, flags & 1);
        set(Slot.ZERO, ~flags & Flag.ZF.mask);
        set(Slot.RESULT, resultFor(flags));
        set(Slot.CARRIES, carriesFor(flags));
        set(Slot.SIGN, Integer.MIN_VALUE);
        set(Slot.DIRECTION, Flag.DF.isSetIn(flags) ? -1 : 1);
        set(Slot.SYSTEM_FLAGS, flags & Flag.SYSTEM);
    }

    /** PF of a result, as 0 or 1. */
    public static int parity(int result) {
        // The constant has a bit for each nibble. Integer.bitCount takes a slow detour through the vector unit on Arm.
        return 0x9669 >> ((result ^ result >> 4) & 0xF) & 1;
    }

    /** A 32-bit {@link Slot#RESULT} with the SF and PF of these flags. */
    public static int resultFor(int flags) {
        return flags >>> Flag.SF.bit << 31 | ~flags & Flag.PF.mask;
    }

    /** 32-bit {@link Slot#CARRIES} with the OF and AF of these flags. */
    public static int carriesFor(int flags) {
        return flags >>> Flag.OF.bit << 31 | flags & Flag.AF.mask;
    }

    public void copyFrom(Cpu other) {
        System.arraycopy(other.slots, 0, slots, 0, Slot.COUNT);
        x87.copyFrom(other.x87);
    }

    /** Whether the state is what {@link #copyFrom} would make it. */
    public boolean sameAs(Cpu other) {
        return Arrays.equals(slots, 0, Slot.COUNT, other.slots, 0, Slot.COUNT) && x87.sameAs(other.x87);
    }

    @Override
    public void transfer(State state) {
        for (int slot = 0; slot < Slot.COUNT; slot++) {
            slots[slot] = state.value(slots[slot]);
        }
        x87.transfer(state);
    }
}
