package mode13.emulator.jvm.lower;

import com.github.icedland.iced.x86.Mnemonic;
import java.util.function.BinaryOperator;
import mode13.emulator.jvm.ir.Expr;
import org.jspecify.annotations.Nullable;

/** Instructions that test, change or search for a single bit. */
final class Bits {
    private Bits() {}

    static boolean lower(Builder b) {
        switch (b.mnemonic()) {
            case Mnemonic.BT -> test(b, null);
            case Mnemonic.BTS -> test(b, Expr::or);
            case Mnemonic.BTR -> test(b, (value, mask) -> value.and(mask.not()));
            case Mnemonic.BTC -> test(b, Expr::xor);
            case Mnemonic.BSF -> scan(b, (value, x, y) -> Integer.numberOfTrailingZeros(value));
            case Mnemonic.BSR -> scan(b, (value, x, y) -> 31 - Integer.numberOfLeadingZeros(value));
            default -> {
                return false;
            }
        }
        return true;
    }

    private static void test(Builder b, @Nullable BinaryOperator<Expr> change) {
        Operand target = b.operand(0);
        Operand number = b.operand(1);
        int bits = target.bits();
        // A bit number in a register is signed, and reaches into the words around the operand.
        if (target instanceof InMemory first && number instanceof Operand.InRegister) {
            target = first.part(number.read().signExtend(bits).sar(3).and(-bits / 8), bits);
        }
        Expr index = b.let(number.read().and(bits - 1));
        Expr value = target.read();
        Runnable setCarry = () -> b.flags.setCarry(value.shr(index).and(1));
        if (change == null) {
            setCarry.run();
        } else {
            target.write(change.apply(value, Expr.of(1).shl(index)), setCarry);
        }
    }

    private static void scan(Builder b, Expr.Call.Function search) {
        Expr value = b.operand(1).read();
        b.flags.setZeroFrom(value);
        b.when(value, () -> b.operand(0).write(new Expr.Call(search, value)));
    }
}
