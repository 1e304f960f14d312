package mode13.emulator.jvm.lower;

import com.github.icedland.iced.x86.Instruction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import mode13.emulator.core.Board;
import mode13.emulator.core.Reg;
import mode13.emulator.core.Slot;
import mode13.emulator.core.X87;
import mode13.emulator.core.X87Stack;
import mode13.emulator.jvm.ir.Expr;
import mode13.emulator.jvm.ir.Real;
import mode13.emulator.jvm.ir.Stmt;
import org.jspecify.annotations.Nullable;

/** Collects the statements of one instruction. See {@link Stmt} for the order that they must keep. */
final class Builder {
    final Instruction instruction;
    final Encoding encoding;
    final Flags flags = new Flags(this);

    /** The shape that an x87 instruction leaves the stack in. Other instructions do not depend on it. */
    @Nullable
    X87Stack stackAfter;

    private List<Stmt> statements = new ArrayList<>();
    private int nextInt = Slot.COUNT;
    private int nextReal = X87.DEPTH;

    Builder(Encoding encoding) {
        this.encoding = encoding;
        instruction = encoding.instruction;
    }

    int mnemonic() {
        return instruction.getMnemonic();
    }

    Operand operand(int index) {
        return Operand.of(this, index);
    }

    int ip() {
        return instruction.getIP16() & 0xFFFF;
    }

    int nextIp() {
        return instruction.getNextIP16() & 0xFFFF;
    }

    void add(Stmt statement) {
        statements.add(statement);
    }

    Expr.Var scratch() {
        return new Expr.Var(nextInt++);
    }

    /** Works a value out now, for use after its inputs have changed or for use twice. */
    Expr let(Expr value) {
        if (value instanceof Expr.Const || value instanceof Expr.Var variable && variable.cell() >= Slot.COUNT) {
            return value;
        }
        Expr.Var variable = scratch();
        add(new Stmt.Set(variable, value));
        return variable;
    }

    Real let(Real value) {
        Real.Var variable = new Real.Var(nextReal++);
        add(new Stmt.SetReal(variable, value));
        return variable;
    }

    void set(Slot slot, Expr value) {
        add(new Stmt.Set(Expr.of(slot), value));
    }

    /** The value must fit the register. */
    void set(Reg register, Expr value) {
        if (register.isSegment()) {
            set(register.slot, value.truncate(register.bits).shl(register.shift));
        } else {
            add(new Stmt.Put(register, value));
        }
    }

    /** Adds to a register, which wraps. */
    void increase(Reg register, Expr amount) {
        set(register, Expr.of(register).plus(amount).truncate(register.bits));
    }

    Expr load(int bytes, Expr address) {
        Expr.Var value = scratch();
        add(new Stmt.Load(value, bytes, address));
        return value;
    }

    void store(int bytes, Expr address, Expr value) {
        add(new Stmt.Store(bytes, address, value));
    }

    /** Lowers a part whose scratch cells are free again after it. */
    void scoped(Runnable part) {
        int firstFree = nextInt;
        part.run();
        nextInt = firstFree;
    }

    void when(Expr condition, Runnable body) {
        if (condition instanceof Expr.Const constant) {
            if (constant.value() != 0) {
                body.run();
            }
            return;
        }
        List<Stmt> outer = statements;
        statements = new ArrayList<>();
        scoped(body);
        outer.add(new Stmt.When(condition, statements));
        statements = outer;
    }

    void jump(Stmt.Jump.Kind kind, Expr target) {
        add(new Stmt.Jump(kind, false, target));
    }

    void jump(Expr target) {
        jump(Stmt.Jump.Kind.PLAIN, target);
    }

    void fault(int vector) {
        add(new Stmt.Fault(vector));
    }

    void faultIf(Expr condition, int vector) {
        when(condition, () -> fault(vector));
    }

    void host(Consumer<Board> action) {
        add(new Stmt.Host(action));
    }

    /** Keeps the rest of the instruction out of compiled code. */
    void interpret() {
        host(board -> {});
    }

    /** Keeps interrupts and the single-step trap from coming between this instruction and the next. */
    void holdInterruptsOff() {
        set(Slot.SHADOW, new Expr.Now(0).plus(1));
    }

    Stmt[] finish() {
        if (statements.isEmpty() || !(statements.get(statements.size() - 1) instanceof Stmt.Jump)) {
            jump(Expr.of(nextIp()));
        }
        return statements.toArray(new Stmt[0]);
    }
}
