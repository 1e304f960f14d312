package mode13.emulator.unicorn;

import mode13.emulator.core.Extended;
import mode13.emulator.core.X87;
import mode13.emulator.core.X87Stack;

/** Moves the x87's state between {@link X87} and Unicorn, with all 80 bits of each register. */
final class X87Registers {
    private static final int STATUS = X87.DEPTH;
    private static final int CONTROL = STATUS + 1;
    private static final int TAGS = CONTROL + 1;
    /** The fields that locate the last instruction. A checkpoint does not hold them, so they are always zero. */
    private static final int LOCATION_FIELDS = 4;

    private static final int TAG_EMPTY = 3;

    private X87Registers() {}

    /** The UC_X86_REG numbers of FP0 to FP7, FPSW, FPCW, FPTAG, FIP, FCS, FDP and FDS. */
    static int[] ids() {
        return new int[] {82, 83, 84, 85, 86, 87, 88, 89, 31, 246, 247, 254, 255, 256, 257};
    }

    static void send(X87 x87, RegisterBank bank) {
        X87Stack stack = x87.stack();
        int tags = 0;
        for (int i = 0; i < X87.DEPTH; i++) {
            Extended value = x87.getExtended(i);
            bank.set(stack.physical(i), value.significand(), value.signAndExponent());
            tags |= stack.isEmpty(i) ? TAG_EMPTY << 2 * stack.physical(i) : 0;
        }
        bank.set(STATUS, x87.status());
        bank.set(CONTROL, x87.control());
        bank.set(TAGS, tags);
        for (int i = 1; i <= LOCATION_FIELDS; i++) {
            bank.set(TAGS + i, 0);
        }
        bank.invalidate();
        bank.send();
    }

    /** Unicorn leaves a register tagged as empty when it stores into it, so the caller names that ST(i). */
    static void receive(RegisterBank bank, X87 x87, int stored) {
        bank.receive();
        x87.setStatus((int) bank.get(STATUS));
        x87.setControl((int) bank.get(CONTROL));
        for (int i = 0; i < X87.DEPTH; i++) {
            int register = x87.stack().physical(i);
            x87.set(i, new Extended(bank.get(register), bank.getHigh(register)));
            if (i != stored && (bank.get(TAGS) >> 2 * register & TAG_EMPTY) == TAG_EMPTY) {
                x87.setStack(x87.stack().freed(i));
            }
        }
    }
}
