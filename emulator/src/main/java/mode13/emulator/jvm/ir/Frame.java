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
            if (statement.run(this)) {
                break;
            }
        }
        return end;
    }

    /** Most operands are leaves, and testing for those is quicker than a virtual call. */
    int eval(Expr expr) {
        if (expr instanceof Expr.Var variable) {
            return ints[variable.cell()];
        }
        return expr instanceof Expr.Const constant ? constant.value() : expr.eval(this);
    }
}
