package mode13.emulator.core;

import com.github.icedland.iced.x86.CpuidFeature;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.Register;
import com.github.icedland.iced.x86.dec.CodeReader;
import com.github.icedland.iced.x86.dec.Decoder;
import com.github.icedland.iced.x86.dec.DecoderOptions;
import com.github.icedland.iced.x86.fmt.StringOutput;
import com.github.icedland.iced.x86.fmt.nasm.NasmFormatter;
import java.util.Locale;
import java.util.function.IntUnaryOperator;

/** Sets iced-x86 up in one way for execution and disassembly, so that they cannot disagree. */
public final class Decoding {
    public static final int LONGEST_INSTRUCTION = 15;

    // These encodings mean something else on processors later than ours.
    private static final int OPTIONS =
            DecoderOptions.NO_PAUSE | DecoderOptions.NO_MPFX_0FBC | DecoderOptions.NO_MPFX_0FBD;

    private Decoding() {}

    /** A decoder that starts at an offset and gets each byte by its offset, which wraps at 64 KB. */
    public static Decoder decoder(IntUnaryOperator byteAt, int offset) {
        CodeReader reader = new CodeReader() {
            private int next = offset;

            @Override
            public int readByte() {
                return byteAt.applyAsInt(next++ & 0xFFFF);
            }
        };
        return new Decoder(16, reader, offset, OPTIONS);
    }

    /** A decoder for the segment that starts at a linear address. */
    public static Decoder decoder(Memory memory, int base, int offset) {
        return decoder(at -> memory.ram[base + at] & 0xFF, offset);
    }

    /** Our name for one of iced's general or segment registers. */
    public static Reg register(int iced) {
        int ordinal;
        if (iced >= Register.ES) {
            ordinal = Reg.ES.ordinal() + iced - Register.ES;
        } else if (iced >= Register.EAX) {
            ordinal = Reg.EAX.ordinal() + iced - Register.EAX;
        } else if (iced >= Register.AX) {
            ordinal = Reg.AX.ordinal() + iced - Register.AX;
        } else {
            ordinal = Reg.AL.ordinal() + iced - Register.AL;
        }
        return Reg.values()[ordinal];
    }

    /** The vector that an invalid instruction raises. */
    public static int faultOfInvalid(Instruction invalid) {
        return invalid.getLength() >= LONGEST_INSTRUCTION ? Vector.GENERAL_PROTECTION : Vector.INVALID_OPCODE;
    }

    /** Whether it is one of the coprocessor's. */
    public static boolean isX87(Instruction instruction) {
        int feature = instruction.getCpuidFeatures()[0];
        return feature == CpuidFeature.FPU || feature == CpuidFeature.FPU287 || feature == CpuidFeature.FPU387;
    }

    /** NASM's syntax, with numbers as in 0x1f. */
    public static NasmFormatter formatter() {
        NasmFormatter formatter = new NasmFormatter();
        formatter.getOptions().setHexPrefix("0x");
        formatter.getOptions().setHexSuffix("");
        formatter.getOptions().setUppercaseHex(false);
        formatter.getOptions().setSpaceAfterOperandSeparator(true);
        formatter.getOptions().setShowBranchSize(false);
        return formatter;
    }

    /** Names an instruction for a message: {@code 0192:0100 (div bl)}. */
    public static String describe(Memory memory, int segment, int offset) {
        Instruction instruction = decoder(memory, segment << 4, offset).decode();
        StringOutput text = new StringOutput();
        formatter().format(instruction, text);
        String shown = instruction.isInvalid() ? "no valid instruction" : text.toString();
        return String.format(Locale.ROOT, "%04x:%04x (%s)", segment, offset, shown);
    }
}
