package mode13.emulator.jvm.ir;

import mode13.emulator.core.Board;

/** What micro-operations run on. */
public final class Frame {
    final Board board;
    final int[] ints;
    final double[] reals;
    int spare;
    boolean interrupted;

    public Frame(Board board) {
        this.board = board;
        ints = board.cpu.slots;
        reals = board.cpu.x87.registers;
    }

    /**
     * Runs the statements of one instruction, which may take some spare ticks besides its own.
     *
     * @return whether it ended in an interrupt
     */
    public boolean run(Stmt[] statements, int spareTicks) {
        spare = spareTicks;
        interrupted = false;
        for (Stmt statement : statements) {
            if (statement.run(this)) {
                break;
            }
        }
        return interrupted;
    }

    /** Most operands are leaves, and testing for those is quicker than a virtual call. */
    int eval(Expr expr) {
        if (expr instanceof Expr.Var variable) {
            return ints[variable.cell()];
        }
        return expr instanceof Expr.Const constant ? constant.value() : expr.eval(this);
    }
}
