package mode13.emulator.jvm.lower;

import com.github.icedland.iced.x86.MemorySize;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.OptionalLong;
import mode13.emulator.core.Board;
import mode13.emulator.core.Extended;
import mode13.emulator.core.Memory;

/** The formats in memory that hold more than a double does: 64-bit integers, 80-bit reals and 18 BCD digits. */
final class WideFormats {
    private static final int DIGITS = 18;
    private static final long BCD_LIMIT = 1_000_000_000_000_000_000L;
    private static final int BCD_MINUS = 0x80;

    private WideFormats() {}

    static Extended read(Memory memory, int address, int format) {
        long low = MulDiv.join(memory.read32(address + 4), memory.read32(address));
        return switch (format) {
            case MemorySize.INT64 -> Extended.of(low);
            case MemorySize.BCD -> readDecimal(memory, address);
            default -> new Extended(low, memory.read16(address + 8));
        };
    }

    private static Extended readDecimal(Memory memory, int address) {
        long value = 0;
        for (int i = DIGITS / 2 - 1; i >= 0; i--) {
            int pair = memory.read8(address + i);
            value = 100 * value + 10L * (pair >> 4) + (pair & 0xF);
        }
        Extended size = Extended.of(value);
        int sign = (memory.read8(address + DIGITS / 2) & BCD_MINUS) << 8;
        return new Extended(size.significand(), size.signAndExponent() | sign);
    }

    static void write(Board board, int address, int format, Extended value, int control) {
        Memory memory = board.memory;
        if (format == MemorySize.FLOAT80) {
            write(memory, address, value);
            return;
        }
        OptionalLong integer = round(value, control);
        long whole = integer.orElse(Long.MIN_VALUE);
        boolean fits = format == MemorySize.BCD ? whole > -BCD_LIMIT && whole < BCD_LIMIT : integer.isPresent();
        if (!fits) {
            board.cpu.x87.setStatus(board.cpu.x87.status() | X87Math.INVALID);
        }
        if (format == MemorySize.INT64) {
            write(memory, address, whole);
        } else if (fits) {
            writeDecimal(memory, address, Math.abs(whole), value.isNegative());
        } else {
            write(memory, address, Extended.INDEFINITE);
        }
    }

    static void write(Memory memory, int address, Extended value) {
        write(memory, address, value.significand());
        memory.write16(address + 8, value.signAndExponent());
    }

    private static void write(Memory memory, int address, long value) {
        memory.write32(address, (int) value);
        memory.write32(address + 4, (int) (value >> 32));
    }

    private static void writeDecimal(Memory memory, int address, long size, boolean negative) {
        long rest = size;
        for (int i = 0; i < DIGITS / 2; i++, rest /= 100) {
            memory.write8(address + i, (int) (rest / 10 % 10 << 4 | rest % 10));
        }
        memory.write8(address + DIGITS / 2, negative ? BCD_MINUS : 0);
    }

    // Compiled code moves an 80-bit value as two doublewords and a word, through these.

    static int exceedsDouble(int low, int high, int exponent) {
        return new Extended(MulDiv.join(high, low), exponent).fitsDouble() ? 0 : 1;
    }

    static int lowOfDouble(int low, int high, int exponent) {
        return X87Math.lowBits(new Extended(MulDiv.join(high, low), exponent).toDouble(), 0, 0);
    }

    static int highOfDouble(int low, int high, int exponent) {
        return X87Math.highBits(new Extended(MulDiv.join(high, low), exponent).toDouble(), 0, 0);
    }

    static int lowOfExtended(double value, double unusedB, double unusedC) {
        return (int) Extended.of(value).significand();
    }

    static int highOfExtended(double value, double unusedB, double unusedC) {
        return (int) (Extended.of(value).significand() >> 32);
    }

    static int exponentOfExtended(double value, double unusedB, double unusedC) {
        return Extended.of(value).signAndExponent();
    }

    private static OptionalLong round(Extended value, int control) {
        if (value.power() > 0 || value.isNoNumber()) {
            return OptionalLong.empty();
        }
        RoundingMode mode =
                switch (control & X87Math.ROUNDING) {
                    case 0 -> RoundingMode.HALF_EVEN;
                    case X87Math.DOWN -> RoundingMode.FLOOR;
                    case X87Math.UP -> RoundingMode.CEILING;
                    default -> RoundingMode.DOWN;
                };
        BigDecimal size = new BigDecimal(Long.toUnsignedString(value.significand()));
        // Anything this small rounds alike, so the divisor need not grow further.
        BigDecimal divisor = new BigDecimal(BigInteger.ONE.shiftLeft(Math.min(-value.power(), 2 * Long.SIZE)));
        BigInteger whole = (value.isNegative() ? size.negate() : size)
                .divide(divisor, 0, mode)
                .toBigInteger();
        return whole.bitLength() < Long.SIZE ? OptionalLong.of(whole.longValue()) : OptionalLong.empty();
    }
}
