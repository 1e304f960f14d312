package mode13.emulator.jvm.lower;

import com.github.icedland.iced.x86.ConditionCode;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.Mnemonic;
import java.util.ArrayList;
import java.util.List;
import mode13.emulator.core.Reg;
import mode13.emulator.core.Slot;
import mode13.emulator.jvm.ir.Expr;
import mode13.emulator.jvm.ir.Stmt;

/**
 * The string instructions. With a REP prefix, one is a single iteration that jumps back to itself, so a step, an
 * interrupt or the end of a run can come between any two.
 */
final class Strings {
    /** Below this count, setting up a bulk operation costs more than it saves. */
    private static final int BULK_COUNT = 24;

    private static final Expr DIRECTION = Expr.of(Slot.DIRECTION);

    private final Builder b;
    private final Operand first;
    private final Operand second;
    private final List<Reg> pointers = new ArrayList<>();
    private int bytes;

    private Strings(Builder b) {
        this.b = b;
        first = b.operand(0);
        second = b.operand(1);
        for (Operand operand : List.of(first, second)) {
            if (operand instanceof InMemory place && place.offset() instanceof Expr.Get pointer) {
                pointers.add(pointer.register());
                bytes = place.bits() / 8;
            }
        }
    }

    static boolean lower(Builder b) {
        Instruction instruction = b.instruction;
        if (!instruction.isStringInstruction()) {
            return false;
        }
        Strings string = new Strings(b);
        if (instruction.getRepePrefix() || instruction.getRepnePrefix()) {
            string.repeat();
        } else {
            string.iterate();
        }
        return true;
    }

    private boolean compares() {
        return switch (b.mnemonic()) {
            case Mnemonic.CMPSB, Mnemonic.CMPSW, Mnemonic.CMPSD, Mnemonic.SCASB, Mnemonic.SCASW, Mnemonic.SCASD -> true;
            default -> false;
        };
    }

    private void iterate() {
        switch (b.mnemonic()) {
            case Mnemonic.INSB, Mnemonic.INSW, Mnemonic.INSD -> {
                b.interpret();
                first.write(SystemInstructions.in(b, bytes, second.read()));
            }
            case Mnemonic.OUTSB, Mnemonic.OUTSW, Mnemonic.OUTSD ->
                b.add(new Stmt.Out(bytes, first.read(), second.read()));
            default -> {
                if (compares()) {
                    Arithmetic.compare(b, first, second);
                } else {
                    first.write(second.read());
                }
            }
        }
        movePointers(step());
    }

    private Expr step() {
        return DIRECTION.times(Expr.of(bytes));
    }

    private void movePointers(Expr distance) {
        for (Reg pointer : pointers) {
            b.increase(pointer, distance);
        }
    }

    private void repeat() {
        Reg counter = Operand.sized(Reg.CX, pointers.get(0).bits);
        int code = b.instruction.getRepePrefix() ? ConditionCode.E : ConditionCode.NE;
        b.when(Expr.of(counter), () -> {
            switch (b.mnemonic()) {
                case Mnemonic.MOVSB, Mnemonic.MOVSW, Mnemonic.MOVSD ->
                    bulk(counter, Blocks::copy, InMemory.of(b, 1).address());
                case Mnemonic.STOSB, Mnemonic.STOSW, Mnemonic.STOSD -> bulk(counter, Blocks::fill, second.read());
                case Mnemonic.SCASB, Mnemonic.SCASW, Mnemonic.SCASD ->
                    bulk(counter, code == ConditionCode.E ? Blocks::whileEqual : Blocks::whileUnequal, first.read());
                case Mnemonic.CMPSB, Mnemonic.CMPSW, Mnemonic.CMPSD -> {
                    if (code == ConditionCode.E) {
                        bulk(counter, Blocks::whileSame, InMemory.of(b, 0).address());
                    }
                }
                default -> {}
            }
            iterate();
            b.increase(counter, Expr.of(-1));
            b.when(
                    Expr.of(counter),
                    () -> b.when(compares() ? Flags.condition(code) : Expr.of(1), () -> {
                        b.set(Slot.REPEATING, Expr.of(1));
                        b.jump(Expr.of(b.ip()));
                    }));
        });
        b.set(Slot.REPEATING, Expr.of(0));
    }

    /**
     * Does at once what it can of all iterations but the last, until a pointer wraps or it overwrites itself. A single
     * iteration always follows, and gives a comparison its flags.
     */
    private void bulk(Reg counter, Stmt.Bulk.Operation operation, Expr source) {
        if (counter != Reg.CX || b.nextIp() < b.ip()) {
            return;
        }
        Expr count = Expr.of(counter);
        b.when(Expr.of(BULK_COUNT).lt(count), () -> {
            Expr most = count.plus(-1);
            for (Reg pointer : pointers) {
                most = new Expr.Call(Blocks::beforeWrap, most, Expr.of(pointer), step());
            }
            Expr target = InMemory.at(b, 8 * bytes, Reg.ES, Reg.DI).address();
            Expr toItself = Expr.of(Slot.CS).plus(b.ip()).minus(target);
            most = new Expr.Call(Blocks::beforeItself, most, toItself, step());
            Expr.Var done = b.scratch();
            b.add(new Stmt.Bulk(done, operation, step(), source, target, most));
            movePointers(done.times(step()));
            b.increase(counter, done.negated());
            b.when(done, () -> b.set(Slot.REPEATING, Expr.of(1)));
        });
    }
}
