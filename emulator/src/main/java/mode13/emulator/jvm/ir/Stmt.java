package mode13.emulator.jvm.ir;

import java.util.List;
import java.util.function.Consumer;
import mode13.emulator.core.Board;
import mode13.emulator.core.Memory;
import mode13.emulator.core.Reg;
import mode13.emulator.core.Slot;

/**
 * One step of an instruction.
 *
 * <p>Compiled code leaves everything rare to the interpreter: at a {@link Host}, a {@link Fault} or a marked
 * address it gives up, and the interpreter runs the instruction again from its start. So those steps, and every load
 * and store, must come before the instruction changes a register, a flag or a port.
 */
public sealed interface Stmt {
    /** Returns true when the instruction has ended. */
    boolean run(Frame frame);

    default List<Value> inputs() {
        return List.of();
    }

    /** Assigns a variable. */
    record Set(Expr.Var target, Expr value) implements Stmt {
        @Override
        public boolean run(Frame frame) {
            frame.ints[target.cell()] = frame.eval(value);
            return false;
        }

        @Override
        public List<Value> inputs() {
            return List.of(value);
        }
    }

    /** Assigns a double. */
    record SetReal(Real.Var target, Real value) implements Stmt {
        @Override
        public boolean run(Frame frame) {
            frame.reals[target.cell()] = value.eval(frame);
            return false;
        }

        @Override
        public List<Value> inputs() {
            return List.of(value);
        }
    }

    /** Assigns a general register a value that fits it. */
    record Put(Reg register, Expr value) implements Stmt {
        @Override
        public boolean run(Frame frame) {
            frame.board.cpu.set(register, frame.eval(value));
            return false;
        }
    }

    /** Reads memory at a linear address. */
    record Load(Expr.Var target, int bytes, Expr address) implements Stmt {
        @Override
        public boolean run(Frame frame) {
            frame.ints[target.cell()] = frame.board.memory.read(frame.eval(address), bytes);
            return false;
        }

        @Override
        public List<Value> inputs() {
            return List.of(address);
        }
    }

    /** Writes the low bytes of a value at a linear address. */
    record Store(int bytes, Expr address, Expr value) implements Stmt {
        @Override
        public boolean run(Frame frame) {
            frame.board.memory.write(frame.eval(address), bytes, frame.eval(value));
            return false;
        }

        @Override
        public List<Value> inputs() {
            return List.of(address, value);
        }
    }

    /** Does up to {@code count} iterations of a REP at once, as spare time allows, and takes a tick for each. */
    record Bulk(Expr.Var done, Operation operation, Expr step, Expr source, Expr target, Expr count) implements Stmt {
        /** Returns how many elements it has done. */
        public interface Operation {
            int apply(Memory memory, int step, int source, int target, int count);
        }

        @Override
        public boolean run(Frame frame) {
            int most = Math.min(frame.eval(count), frame.spare);
            int elements =
                    operation.apply(frame.board.memory, frame.eval(step), frame.eval(source), frame.eval(target), most);
            frame.ints[done.cell()] = elements;
            frame.board.clock.advance(elements);
            return false;
        }

        @Override
        public List<Value> inputs() {
            return List.of(step, source, target, count);
        }
    }

    /** Reads a port. */
    record In(Expr.Var target, int bytes, Expr port) implements Stmt {
        @Override
        public boolean run(Frame frame) {
            frame.ints[target.cell()] = frame.board.ports.read(frame.eval(port), bytes);
            return false;
        }

        @Override
        public List<Value> inputs() {
            return List.of(port);
        }
    }

    /** Writes a port. */
    record Out(int bytes, Expr port, Expr value) implements Stmt {
        @Override
        public boolean run(Frame frame) {
            frame.board.ports.write(frame.eval(port), bytes, frame.eval(value));
            return false;
        }

        @Override
        public List<Value> inputs() {
            return List.of(port, value);
        }
    }

    /** Runs its body if the condition is not zero. */
    record When(Expr condition, List<Stmt> body) implements Stmt {
        @Override
        public boolean run(Frame frame) {
            if (frame.eval(condition) != 0) {
                for (int i = 0; i < body.size(); i++) {
                    if (frame.run(body.get(i))) {
                        return true;
                    }
                }
            }
            return false;
        }

        @Override
        public List<Value> inputs() {
            return List.of(condition);
        }
    }

    /** Ends the instruction and names the next IP. The kind only guides the compiler. */
    record Jump(Kind kind, boolean far, Expr target) implements Stmt {
        /** An INT is a call, and an IRET a return. */
        public enum Kind {
            PLAIN,
            CALL,
            RETURN
        }

        /** What tells one destination from another: IP, or after a far jump, which has set CS, the far pointer. */
        public Expr destination() {
            return far ? Expr.of(Slot.CS).shl(12).or(target) : target;
        }

        @Override
        public boolean run(Frame frame) {
            frame.board.cpu.set(Reg.IP, frame.eval(target));
            return true;
        }

        @Override
        public List<Value> inputs() {
            return List.of(destination());
        }
    }

    /** Says that the instruction is an INT of this vector, which may have a breakpoint. */
    record Interrupt(Expr vector) implements Stmt {
        @Override
        public boolean run(Frame frame) {
            frame.end = Frame.End.INTERRUPT;
            return false;
        }

        @Override
        public List<Value> inputs() {
            return List.of(vector);
        }
    }

    /** Ends the instruction in a fault, which returns to it. */
    record Fault(int vector) implements Stmt {
        @Override
        public boolean run(Frame frame) {
            frame.board.raise(vector);
            frame.end = Frame.End.FAULT;
            return true;
        }
    }

    /** Something rare that is written in Java and never compiled. */
    record Host(Consumer<Board> action) implements Stmt {
        @Override
        public boolean run(Frame frame) {
            action.accept(frame.board);
            return false;
        }
    }
}
