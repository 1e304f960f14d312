package mode13.emulator.jvm.lower;

import com.github.icedland.iced.x86.MemorySize;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.OpKind;
import com.github.icedland.iced.x86.Register;
import java.util.function.ObjIntConsumer;
import mode13.emulator.core.Board;
import mode13.emulator.core.Extended;
import mode13.emulator.jvm.ir.Expr;
import mode13.emulator.jvm.ir.Real;
import mode13.emulator.jvm.ir.Stmt;

/** The x87's loads, stores and exchanges. What a double cannot hold goes through Java, as an {@link Extended}. */
final class X87Moves {
    private static final Expr TRUNCATE = Expr.of(X87Math.ROUNDING);

    private static final int DOUBLE_DIGITS = 53;

    private X87Moves() {}

    static boolean lower(X87Builder x) {
        switch (x.b.mnemonic()) {
            case Mnemonic.FLD, Mnemonic.FILD, Mnemonic.FBLD -> load(x);
            case Mnemonic.FLDZ -> x.push(Real.zero());
            case Mnemonic.FLD1 -> x.push(new Real.Const(1));
            case Mnemonic.FLDPI -> x.push(new Real.Const(Math.PI));
            case Mnemonic.FLDL2T -> x.push(new Real.Const(3.321928094887362));
            case Mnemonic.FLDL2E -> x.push(new Real.Const(1.4426950408889634));
            case Mnemonic.FLDLG2 -> x.push(new Real.Const(0.3010299956639812));
            case Mnemonic.FLDLN2 -> x.push(new Real.Const(X87Math.LN_2));
            case Mnemonic.FST, Mnemonic.FIST -> store(x, X87Builder.CONTROL, 0);
            case Mnemonic.FSTP, Mnemonic.FSTPNCE, Mnemonic.FISTP, Mnemonic.FBSTP -> store(x, X87Builder.CONTROL, 1);
            case Mnemonic.FISTTP -> store(x, TRUNCATE, 1);
            case Mnemonic.FXCH -> exchange(x, register(x, 1));
            default -> {
                return false;
            }
        }
        return true;
    }

    /** The i of an operand ST(i). */
    static int register(X87Builder x, int operand) {
        return x.b.instruction.getOpRegister(operand) - Register.ST0;
    }

    static boolean usesMemory(X87Builder x) {
        return x.b.instruction.getOp0Kind() == OpKind.MEMORY;
    }

    /** The instruction's last operand. */
    static Real source(X87Builder x) {
        if (!usesMemory(x)) {
            return x.get(register(x, x.b.instruction.getOpCount() - 1));
        }
        InMemory place = InMemory.of(x.b, 0);
        return x.b.let(
                switch (x.b.instruction.getMemorySize()) {
                    case MemorySize.FLOAT32 ->
                        new Real.OfBits((low, high) -> Float.intBitsToFloat(low), place.read(), Expr.of(0));
                    case MemorySize.FLOAT64 -> fromDouble(place.readAt(0, 32), place.readAt(4, 32));
                    default -> new Real.OfBits((low, high) -> low, place.read().signExtend(place.bits()), Expr.of(0));
                });
    }

    /** Has Java do something with the linear address of the memory operand. */
    static void inJava(X87Builder x, ObjIntConsumer<Board> action) {
        Expr.Var address = (Expr.Var) x.b.let(InMemory.of(x.b, 0).address());
        x.b.host(board -> action.accept(board, board.cpu.slots[address.cell()]));
    }

    private static boolean isWiderThanDouble(int format) {
        return format == MemorySize.INT64 || format == MemorySize.FLOAT80 || format == MemorySize.BCD;
    }

    private static void load(X87Builder x) {
        int format = x.b.instruction.getMemorySize();
        if (usesMemory(x) && format == MemorySize.INT64) {
            loadLong(x);
        } else if (usesMemory(x) && format == MemorySize.FLOAT80) {
            loadExtended(x);
        } else if (usesMemory(x) && format == MemorySize.BCD) {
            loadExactly(x, format);
        } else if (!usesMemory(x) && x.stack.isExact(register(x, 0)) && x.stack.isEmpty(7)) {
            x.push(Real.zero());
            copyExactly(x, register(x, 0) + 1, 0);
        } else {
            x.push(source(x));
        }
    }

    private static void loadExactly(X87Builder x, int format) {
        x.push(Real.zero());
        x.commit();
        inJava(x, (board, address) -> board.cpu.x87.set(0, WideFormats.read(board.memory, address, format)));
    }

    /** Compiled code gets the integers of up to 53 bits, which a double holds. */
    private static void loadLong(X87Builder x) {
        InMemory place = InMemory.of(x.b, 0);
        Expr low = place.readAt(0, 32);
        Expr high = place.readAt(4, 32);
        loadExactlyIf(x, high.ne(high.signExtend(DOUBLE_DIGITS - 32)));
        x.push(new Real.OfBits((lower, upper) -> (double) MulDiv.join(upper, lower), low, high));
    }

    /** Compiled code gets the values that a double holds, which are all that it stores itself. */
    private static void loadExtended(X87Builder x) {
        InMemory place = InMemory.of(x.b, 0);
        Expr low = place.readAt(0, 32);
        Expr high = place.readAt(4, 32);
        Expr exponent = place.readAt(8, 16);
        loadExactlyIf(x, new Expr.Call(WideFormats::exceedsDouble, low, high, exponent));
        x.push(fromDouble(
                new Expr.Call(WideFormats::lowOfDouble, low, high, exponent),
                new Expr.Call(WideFormats::highOfDouble, low, high, exponent)));
    }

    private static void loadExactlyIf(X87Builder x, Expr condition) {
        Builder b = x.b;
        b.when(condition, () -> {
            b.interpret();
            loadExactly(new X87Builder(b, x.stack), b.instruction.getMemorySize());
            b.jump(Expr.of(b.nextIp()));
        });
    }

    private static Real fromDouble(Expr low, Expr high) {
        return new Real.OfBits((lower, upper) -> Double.longBitsToDouble(MulDiv.join(upper, lower)), low, high);
    }

    private static void copyExactly(X87Builder x, int from, int to) {
        x.stack = x.stack.filledExactly(to);
        x.commit();
        x.b.host(board -> board.cpu.x87.set(to, board.cpu.x87.getExtended(from)));
    }

    private static void store(X87Builder x, Expr control, int pops) {
        Real value = x.get(0);
        if (usesMemory(x)) {
            storeInMemory(x, value, control);
        } else if (x.stack.isExact(0)) {
            copyExactly(x, 0, register(x, 0));
        } else {
            x.set(register(x, 0), value);
        }
        x.pop(pops);
    }

    private static void storeInMemory(X87Builder x, Real value, Expr control) {
        Builder b = x.b;
        int format = b.instruction.getMemorySize();
        InMemory place = InMemory.of(b, 0);
        if (format == MemorySize.BCD || isWiderThanDouble(format) && x.stack.isExact(0)) {
            Expr.Var rounding = b.scratch();
            b.add(new Stmt.Set(rounding, control));
            inJava(x, (board, address) -> {
                Extended exact = board.cpu.x87.getExtended(0);
                WideFormats.write(board, address, format, exact, board.cpu.slots[rounding.cell()]);
            });
        } else if (format == MemorySize.FLOAT80) {
            place.writeAt(0, 32, new Expr.OfReals(WideFormats::lowOfExtended, value));
            place.writeAt(4, 32, new Expr.OfReals(WideFormats::highOfExtended, value));
            place.writeAt(8, 16, new Expr.OfReals(WideFormats::exponentOfExtended, value));
        } else if (format == MemorySize.FLOAT64) {
            place.writeAt(0, 32, new Expr.OfReals(X87Math::lowBits, value));
            place.writeAt(4, 32, new Expr.OfReals(X87Math::highBits, value));
        } else if (format == MemorySize.FLOAT32) {
            Real rounded = b.let(new Real.Call(X87Math::roundToFloat, value, Real.zero(), control));
            place.write(new Expr.OfReals(X87Math::floatBits, rounded));
            x.raise(new Expr.OfReals(X87Math::exceptions, rounded, value, value));
        } else {
            Real rounded = b.let(new Real.Call(X87Math::round, value, Real.zero(), control));
            Real limit = new Real.Const(Math.scalb(1.0, place.bits() - 1));
            place.writeAt(
                    0, Math.min(place.bits(), 32), new Expr.OfReals(X87Math::lowInteger, rounded, limit, Real.zero()));
            if (place.bits() > 32) {
                place.writeAt(4, 32, new Expr.OfReals(X87Math::highInteger, rounded, limit, Real.zero()));
            }
            x.raise(new Expr.OfReals(X87Math::outOfRange, rounded, limit, Real.zero()));
        }
    }

    private static void exchange(X87Builder x, int other) {
        boolean anyExact = x.stack.isExact(0) || x.stack.isExact(other);
        if (anyExact && !x.stack.isEmpty(0) && !x.stack.isEmpty(other)) {
            x.b.host(board -> {
                Extended top = board.cpu.x87.getExtended(0);
                board.cpu.x87.set(0, board.cpu.x87.getExtended(other));
                board.cpu.x87.set(other, top);
            });
        } else {
            Real top = x.b.let(x.get(0));
            x.set(0, x.get(other));
            x.set(other, top);
        }
    }
}
