package mode13.emulator.jvm.compile;

import java.util.List;
import mode13.emulator.core.Board;
import mode13.emulator.jvm.ir.Stmt;

/** What compiled code must look out for. A region is compiled for one mode, so a plain run pays for none of it. */
public enum Mode {
    PLAIN(false, false),
    /** Reads, ports and vectors may be watched. So they may in all that follow. */
    WATCHED(false, false),
    MAPPED(true, false),
    PROFILED(false, true),
    MAPPED_AND_PROFILED(true, true);

    /** Memory may be a device's. */
    final boolean mapped;

    final boolean profiled;

    Mode(boolean mapped, boolean profiled) {
        this.mapped = mapped;
        this.profiled = profiled;
    }

    public static Mode of(Board board) {
        if (board.memory.hasDevice()) {
            return board.profile.isOn() ? MAPPED_AND_PROFILED : MAPPED;
        } else if (board.profile.isOn()) {
            return PROFILED;
        }
        return board.memory.isPlain() && !board.hits.watchesInstructions() ? PLAIN : WATCHED;
    }

    boolean isWatched() {
        return this != PLAIN;
    }

    /** Whether the statement always hands its instruction to the interpreter. */
    static boolean givesUp(Stmt statement) {
        return statement instanceof Stmt.Host || statement instanceof Stmt.Fault;
    }

    boolean mayGiveUp(Stmt statement) {
        return givesUp(statement)
                || statement instanceof Stmt.Store
                || isWatched()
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
