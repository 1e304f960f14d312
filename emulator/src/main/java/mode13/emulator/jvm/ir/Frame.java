package mode13.emulator.jvm.ir;

import mode13.emulator.core.Board;

/** What micro-operations run on. */
public final class Frame {
    /** How an instruction ended. */
    public enum End {
        NORMAL,
        /** It was an INT, which no single-step trap follows. */
        INTERRUPT,
        /** It did not run. */
        FAULT
    }

    final Board board;
    final int[] ints;
    final double[] reals;
    int spare;
    End end = End.NORMAL;

    public Frame(Board board) {
        this.board = board;
        ints = board.cpu.slots;
        reals = board.cpu.x87.registers;
    }

    /** Runs the statements of one instruction, which may take some spare ticks besides its own. */
    public End run(Stmt[] statements, int spareTicks) {
        spare = spareTicks;
        end = End.NORMAL;
        for (Stmt statement : statements) {
            if (run(statement)) {
                break;
            }
        }
        return end;
    }

    // Testing for the commonest kinds is quicker than a call through their interface.

    boolean run(Stmt statement) {
        if (statement instanceof Stmt.Set set) {
            return set.run(this);
        } else if (statement instanceof Stmt.Put put) {
            return put.run(this);
        }
        return statement instanceof Stmt.Jump jump ? jump.run(this) : statement.run(this);
    }

    int eval(Expr expr) {
        if (expr instanceof Expr.Var variable) {
            return variable.eval(this);
        } else if (expr instanceof Expr.Const constant) {
            return constant.eval(this);
        } else if (expr instanceof Expr.Binary binary) {
            return binary.eval(this);
        }
        return expr instanceof Expr.Get get ? get.eval(this) : expr.eval(this);
    }
}
