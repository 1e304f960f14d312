package mode13.emulator.jvm.compile;

import java.util.List;
import mode13.emulator.core.Board;
import mode13.emulator.jvm.ir.Stmt;

/** What compiled code must look out for. A region is compiled for one mode, so a plain run pays for none of it. */
public enum Mode {
    PLAIN(false, false),
    CHECKED(true, false),
    PROFILED(true, true);

    /** Reads, ports and vectors may be watched, and memory may be a device's. */
    final boolean checked;

    final boolean profiled;

    Mode(boolean checked, boolean profiled) {
        this.checked = checked;
        this.profiled = profiled;
    }

    public static Mode of(Board board) {
        if (board.profile.isOn()) {
            return PROFILED;
        }
        return board.memory.isPlain() && !board.hits.watchesInstructions() ? PLAIN : CHECKED;
    }

    /** Whether the statement always hands its instruction to the interpreter. */
    static boolean givesUp(Stmt statement) {
        return statement instanceof Stmt.Host || statement instanceof Stmt.Fault;
    }

    boolean mayGiveUp(Stmt statement) {
        return givesUp(statement)
                || statement instanceof Stmt.Store
                || checked
                        && (statement instanceof Stmt.Load
                                || statement instanceof Stmt.Interrupt
                                || usesPort(statement));
    }

    static boolean usesPort(List<Stmt> statements) {
        for (Stmt statement : statements) {
            if (usesPort(statement) || statement instanceof Stmt.When when && usesPort(when.body())) {
                return true;
            }
        }
        return false;
    }

    private static boolean usesPort(Stmt statement) {
        return statement instanceof Stmt.In || statement instanceof Stmt.Out;
    }
}
