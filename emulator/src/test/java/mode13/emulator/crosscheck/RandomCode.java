package mode13.emulator.crosscheck;

import com.github.icedland.iced.x86.FlowControl;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.OpKind;
import com.github.icedland.iced.x86.Register;
import com.github.icedland.iced.x86.dec.Decoder;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Random;
import mode13.emulator.core.Decoding;
import mode13.emulator.core.Missing;

/**
 * A loop of random instructions. They are drawn as bytes and not from a list of ours, so that no opcode, operand form
 * or prefix is forgotten.
 */
final class RandomCode {
    /** How far a handler must move the return address to get past an instruction that interrupts. */
    static final int SKIP = 24;

    private static final int[] PREFIXES = {0x66, 0x66, 0x66, 0x66, 0x67, 0x67, 0x26, 0x2E, 0x36, 0x3E, 0x64, 0x65};
    private static final int[] RARE_PREFIXES = {0xF0, 0xF2, 0xF3};
    /** Shifts, multiplication and division share a few opcodes. */
    private static final int[] GROUPS = {0xC0, 0xC1, 0xD1, 0xD2, 0xD3, 0xF6, 0xF7, 0xF7, 0xF7};

    private static final int ESCAPE = 0x0F;
    private static final int FIRST_X87 = 0xD8;
    private static final int CMC = 0xF5;
    private static final int JMP_SHORT = 0xEB;
    private static final int JMP_NEAR = 0xE9;
    private static final int NOP = 0x90;

    private final Random random;
    private final int x87Percent;
    private final ByteArrayOutputStream code = new ByteArrayOutputStream();
    private int x87Depth;

    RandomCode(Random random, int x87Percent, int x87Depth) {
        this.random = random;
        this.x87Percent = x87Percent;
        this.x87Depth = x87Depth;
    }

    /** Half of the loops end in a jump, call or return to anywhere, and go on through whatever lies there. */
    byte[] loop(int instructions) {
        for (int i = 0; i < instructions; i++) {
            add(false);
        }
        if (random.nextBoolean()) {
            add(true);
        }
        int back = -code.size() - 3;
        code.writeBytes(new byte[] {(byte) JMP_NEAR, (byte) back, (byte) (back >> 8)});
        return code.toByteArray();
    }

    private void add(boolean leaving) {
        boolean x87 = !leaving && random.nextInt(100) < x87Percent;
        byte[] bytes;
        Instruction instruction;
        do {
            bytes = draw(x87);
            instruction = decode(bytes);
        } while (leaves(instruction) != leaving || !isWanted(instruction));
        bytes = Arrays.copyOf(bytes, instruction.getLength());
        x87Depth -= instruction.getFpuStackIncrementInfo().increment;
        if (instruction.getOp0Kind() == OpKind.NEAR_BRANCH16 || instruction.getOp0Kind() == OpKind.NEAR_BRANCH32) {
            branchOverOne(bytes);
        } else {
            code.writeBytes(bytes);
            if (mayInterrupt(instruction)) {
                pad();
            }
        }
    }

    private byte[] draw(boolean x87) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        while (random.nextInt(5) < 2) {
            bytes.write(PREFIXES[random.nextInt(PREFIXES.length)]);
            if (random.nextInt(6) == 0) {
                bytes.write(RARE_PREFIXES[random.nextInt(RARE_PREFIXES.length)]);
            }
        }
        if (x87) {
            // D9 has a function for each second byte, where the others have one for every eight.
            bytes.write(random.nextInt(3) == 0 ? FIRST_X87 + 1 : FIRST_X87 + random.nextInt(8));
            bytes.write(random.nextInt(256) | (random.nextBoolean() ? 0xC0 : 0));
        } else if (random.nextInt(5) == 0) {
            bytes.write(GROUPS[random.nextInt(GROUPS.length)]);
            bytes.write(random.nextInt(256));
        } else {
            if (random.nextInt(5) < 2) {
                bytes.write(ESCAPE);
            }
            bytes.write(random.nextInt(256));
            bytes.write(random.nextInt(256));
        }
        while (bytes.size() < Decoding.LONGEST_INSTRUCTION) {
            int value = EdgeValues.integer(random) & (x87 ? -16 : -1);
            for (int i = 0; i < 1 << random.nextInt(3); i++) {
                bytes.write(value >> 8 * i);
            }
        }
        return bytes.toByteArray();
    }

    private static Instruction decode(byte[] bytes) {
        return Decoding.decoder(at -> bytes[at] & 0xFF, 0).decode();
    }

    private static boolean leaves(Instruction instruction) {
        return switch (instruction.getFlowControl()) {
            case FlowControl.INDIRECT_BRANCH, FlowControl.INDIRECT_CALL, FlowControl.RETURN -> true;
            default -> instruction.isJmpFar() || instruction.isCallFar();
        };
    }

    /** What ends the run, faults or spoils the x87's stack tests little, so it is rare. */
    private boolean isWanted(Instruction instruction) {
        int depth = x87Depth - instruction.getFpuStackIncrementInfo().increment;
        int mnemonic = instruction.getMnemonic();
        boolean dull = instruction.isInvalid()
                || instruction.getFlowControl() == FlowControl.EXCEPTION
                || instruction.isPrivileged()
                        && mnemonic != Mnemonic.IN
                        && mnemonic != Mnemonic.OUT
                        && !instruction.isStringInstruction()
                || isOfALaterProcessor(instruction)
                || mnemonic == Mnemonic.RESERVEDNOP
                || depth != x87Depth && (depth < 3 || depth > 7)
                || namesEmptyRegister(instruction)
                || instruction.isStringInstruction() && instruction.getRepPrefix() && random.nextBoolean()
                || instruction.getFpuStackIncrementInfo().writesTop && depth == x87Depth && random.nextInt(4) > 0;
        return !dull || random.nextInt(400) == 0;
    }

    private static boolean isOfALaterProcessor(Instruction instruction) {
        return Missing.featureOf(instruction)
                .filter(feature -> feature == Missing.SSE || feature == Missing.MMX)
                .isPresent();
    }

    private boolean namesEmptyRegister(Instruction instruction) {
        for (int i = 0; i < instruction.getOpCount(); i++) {
            int register = instruction.getOpRegister(i);
            if (Register.isST(register) && register - Register.ST0 >= x87Depth && random.nextInt(8) > 0) {
                return true;
            }
        }
        return false;
    }

    private void branchOverOne(byte[] branch) {
        Decoder decoder = Decoding.decoder(at -> branch[at] & 0xFF, 0);
        int distanceBytes = decoder.getConstantOffsets(decoder.decode()).immediateSize;
        Arrays.fill(branch, branch.length - distanceBytes, branch.length, (byte) 0);
        branch[branch.length - distanceBytes] = 1;
        code.writeBytes(branch);
        code.write(CMC);
    }

    private static boolean mayInterrupt(Instruction instruction) {
        return switch (instruction.getMnemonic()) {
            case Mnemonic.DIV, Mnemonic.IDIV, Mnemonic.AAM, Mnemonic.BOUND, Mnemonic.INVALID -> true;
            default -> instruction.getFlowControl() != FlowControl.NEXT;
        };
    }

    /** A fault's handler goes on from the instruction's start and an INT's from its end. Both land in the NOPs. */
    private void pad() {
        code.write(JMP_SHORT);
        code.write(SKIP - 2);
        for (int i = 0; i < SKIP - 2; i++) {
            code.write(NOP);
        }
    }
}
