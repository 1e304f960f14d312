package mode13.emulator.jvm.compile;

import java.util.BitSet;
import mode13.emulator.core.Board;
import mode13.emulator.core.Slot;
import mode13.emulator.jvm.ir.Expr;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;

/** Writes the bytecode that moves the processor's state between its arrays and a region's locals. */
final class StateEmitter {
    private final RegionClass out;
    private final InstructionAdapter code;
    private final ValueEmitter values;
    private final Board board;
    private final BitSet changed;

    /** Takes the cells that the region may change. */
    StateEmitter(RegionClass out, ValueEmitter values, Board board, BitSet changed) {
        this.out = out;
        this.values = values;
        this.board = board;
        this.changed = changed;
        code = out.method;
    }

    void load(BitSet cells) {
        for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
            pushHome(cell);
            code.aload(ValueEmitter.typeOf(cell));
            values.store(cell);
            if (cell < Cells.REALS && !(Cells.view(cell, new Expr.Var(cell)) instanceof Expr.Var)) {
                values.push(Cells.view(cell, new Expr.Var(cell)));
                values.store(cell);
            }
        }
    }

    /** Stores the time, what may have changed, and the IP that is on the operand stack. */
    void store() {
        values.store(Slot.IP.ordinal());
        store(Slot.IP.ordinal());
        for (int cell = changed.nextSetBit(0); cell >= 0; cell = changed.nextSetBit(cell + 1)) {
            store(cell);
        }
        values.tellTime();
    }

    private void store(int cell) {
        pushHome(cell);
        if (cell < Cells.REALS && Cells.slotOf(cell) != cell) {
            code.dup2();
            code.aload(Type.INT_TYPE);
            code.iconst(Cells.UPPER_HALF);
            code.and(Type.INT_TYPE);
            values.push(new Expr.Get(Cells.word(Cells.slotOf(cell))));
            code.or(Type.INT_TYPE);
        } else {
            values.load(cell);
        }
        code.astore(ValueEmitter.typeOf(cell));
    }

    /** The array and index that hold a cell outside the region. */
    private void pushHome(int cell) {
        if (cell < Cells.REALS) {
            out.pushConstant(board.cpu.slots, int[].class);
            code.iconst(Cells.slotOf(cell));
        } else {
            out.pushConstant(board.cpu.x87.registers, double[].class);
            code.iconst(cell - Cells.REALS);
        }
    }
}
