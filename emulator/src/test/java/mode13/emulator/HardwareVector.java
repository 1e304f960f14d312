package mode13.emulator;

import com.google.gson.annotations.SerializedName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import mode13.emulator.core.Board;
import mode13.emulator.core.Engine;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Reg;
import mode13.emulator.core.Slot;

/** One instruction as a real 80286 ran it. */
record HardwareVector(
        String name,
        String form,
        int index,
        int[] bytes,
        Map<String, Integer> regs,
        int[][] ram,
        @SerializedName("final_regs") Map<String, Integer> finalRegs,
        @SerializedName("final_ram") int[][] finalRam,
        @SerializedName("undefined_flags") int undefinedFlags,
        Integer exception,
        @SerializedName("flags_address") Integer flagsAddress) {
    private static final List<Integer> PREFIXES = List.of(0x26, 0x2E, 0x36, 0x3E, 0xF0, 0xF2, 0xF3);
    private static final int LOCK = 0xF0;
    private static final int FLAGS_OF_A_286 = 0x0FFF;
    private static final int LONGEST_RUN = 1 << 17;

    boolean isLocked() {
        for (int i = 0; PREFIXES.contains(bytes[i]); i++) {
            if (bytes[i] == LOCK) {
                return true;
            }
        }
        return false;
    }

    /** Runs it and lists how the outcome differs from the recorded one. */
    List<String> differences(Board board, Engine engine) {
        regs.forEach((register, value) -> set(board, register, value));
        board.cpu.set(Slot.HALTED, 0);
        board.cpu.x87.reset();
        Map<Integer, Integer> expectedRam = new HashMap<>();
        for (int[] cell : ram) {
            board.memory.load(cell[0], new byte[] {(byte) cell[1]});
            expectedRam.put(cell[0], cell[1]);
        }
        board.clock.setDeadline(board.clock.now() + LONGEST_RUN);
        while (!board.cpu.isHalted() && board.clock.now() < board.clock.deadline()) {
            engine.advance();
        }

        List<String> differences = new ArrayList<>();
        regs.forEach((register, initial) -> {
            boolean flags = register.equals("flags");
            int actual = flags ? board.cpu.flags() : board.cpu.get(register(register));
            compare(register, finalRegs.getOrDefault(register, initial), actual, flags ? flagMask() : -1, differences);
        });
        for (int[] cell : finalRam) {
            expectedRam.put(cell[0], cell[1]);
        }
        expectedRam.forEach((address, value) ->
                compare("byte " + address, value, board.memory.peek(address), maskAt(address), differences));
        return differences;
    }

    private static void set(Board board, String register, int value) {
        if (register.equals("flags")) {
            board.cpu.setFlags(value & FLAGS_OF_A_286);
        } else {
            board.cpu.set(register(register), value);
        }
    }

    private static Reg register(String name) {
        return Reg.valueOf(name.toUpperCase(Locale.ROOT));
    }

    /** The suite forgets that OF is undefined after these shifts by more than one. */
    private int flagMask() {
        return FLAGS_OF_A_286 & ~undefinedFlags & ~(form.startsWith("C0.") ? Flag.OF.mask : 0);
    }

    private int maskAt(int address) {
        boolean pushedFlags = flagsAddress != null && (address == flagsAddress || address == flagsAddress + 1);
        return pushedFlags ? flagMask() >> 8 * (address - flagsAddress) : -1;
    }

    private void compare(String what, int expected, int actual, int mask, List<String> differences) {
        if (((expected ^ actual) & mask) != 0) {
            differences.add("%s #%d (%s): %s is %x, not %x".formatted(form, index, name, what, actual, expected));
        }
    }
}
