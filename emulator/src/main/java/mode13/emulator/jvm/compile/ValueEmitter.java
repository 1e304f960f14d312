package mode13.emulator.jvm.compile;

import mode13.emulator.core.Board;
import mode13.emulator.core.Clock;
import mode13.emulator.core.Reg;
import mode13.emulator.jvm.ir.Expr;
import mode13.emulator.jvm.ir.Op;
import mode13.emulator.jvm.ir.Real;
import mode13.emulator.jvm.ir.Value;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;

/** Writes the bytecode that puts a value on the operand stack, and lays out the method's locals. */
final class ValueEmitter {
    static final int BUDGET = 1;
    static final int FLOOR = 2;
    /** For the statement in hand. */
    static final int SPARE = 3;
    /** The time at which the budget would be zero. */
    static final int END = 4;

    private static final int FIRST_CELL = 6;

    private final RegionClass out;
    private final InstructionAdapter code;
    private final Board board;

    ValueEmitter(RegionClass out, Board board) {
        this.out = out;
        this.board = board;
        code = out.method;
    }

    void load(int cell) {
        code.load(local(cell), typeOf(cell));
    }

    void store(int cell) {
        code.store(local(cell), typeOf(cell));
    }

    static Type typeOf(int cell) {
        return cell < Cells.REALS ? Type.INT_TYPE : Type.DOUBLE_TYPE;
    }

    private static int local(int cell) {
        return FIRST_CELL + cell + Math.max(0, cell - Cells.REALS);
    }

    void push(Value value) {
        if (value instanceof Expr expr) {
            pushInt(expr);
        } else if (value instanceof Real.Const constant) {
            code.dconst(constant.value());
        } else if (value instanceof Real.Var variable) {
            load(Cells.of(variable));
        } else if (value instanceof Real.Binary binary) {
            pushInputs(binary);
            code.visitInsn(opcode(binary.op()));
        } else if (value instanceof Real.Call call) {
            call(call, call.function(), Real.Call.Function.class, "(DDI)D");
        } else if (value instanceof Real.OfBits call) {
            call(call, call.function(), Real.OfBits.Function.class, "(II)D");
        }
    }

    private void pushInt(Expr expr) {
        if (expr instanceof Expr.Const constant) {
            code.iconst(constant.value());
        } else if (expr instanceof Expr.Var variable) {
            load(variable.cell());
        } else if (expr instanceof Expr.Get get) {
            load(Cells.of(get.register()));
            if (get.register() == Reg.SP) {
                cutToWord();
            }
        } else if (Cells.isCutToWord(expr)) {
            push(Cells.loosen(expr));
            cutToWord();
        } else if (expr instanceof Expr.Binary binary) {
            pushInputs(binary);
            apply(binary.op());
        } else if (expr instanceof Expr.Call call) {
            call(call, call.function(), Expr.Call.Function.class, "(III)I");
        } else if (expr instanceof Expr.OfReals call) {
            call(call, call.function(), Expr.OfReals.Function.class, "(DDD)I");
        } else if (expr instanceof Expr.Fetch fetch) {
            out.pushConstant(board.memory.ram, byte[].class);
            code.iconst(fetch.address());
            read(fetch.bytes());
        } else if (expr instanceof Expr.Now now) {
            pushTime();
            code.iconst(now.shift());
            code.ushr(Type.LONG_TYPE);
            code.cast(Type.LONG_TYPE, Type.INT_TYPE);
        }
    }

    private void cutToWord() {
        code.iconst(0xFFFF);
        code.and(Type.INT_TYPE);
    }

    void tellTime() {
        out.pushConstant(board.clock, Clock.class);
        pushTime();
        out.invoke(Clock.class, "setNow", "(J)V");
    }

    private void pushTime() {
        code.load(END, Type.LONG_TYPE);
        code.load(BUDGET, Type.INT_TYPE);
        code.cast(Type.INT_TYPE, Type.LONG_TYPE);
        code.sub(Type.LONG_TYPE);
    }

    /** Reads from the byte array and index that are on the stack. */
    void read(int bytes) {
        if (bytes == 1) {
            code.aload(Type.BYTE_TYPE);
            code.iconst(0xFF);
            code.and(Type.INT_TYPE);
        } else {
            out.invokeStatic(Access.class, "get" + 8 * bytes, "([BI)I");
        }
    }

    void jumpUnless(Expr condition, Label target) {
        if (condition instanceof Expr.Binary test && (test.op() == Op.EQ || test.op() == Op.NE || test.op() == Op.LT)) {
            pushInputs(test);
            int opposite = test.op() == Op.EQ ? Opcodes.IF_ICMPNE : Opcodes.IF_ICMPEQ;
            code.visitJumpInsn(test.op() == Op.LT ? Opcodes.IF_ICMPGE : opposite, target);
        } else {
            push(condition);
            code.ifeq(target);
        }
    }

    private void pushInputs(Value value) {
        for (Value input : value.inputs()) {
            push(input);
        }
    }

    private void call(Value call, Object function, Class<?> type, String descriptor) {
        out.pushConstant(function, type);
        pushInputs(call);
        out.invoke(type, "apply", descriptor);
    }

    private void apply(Op op) {
        switch (op) {
            case ADD -> code.add(Type.INT_TYPE);
            case SUB -> code.sub(Type.INT_TYPE);
            case MUL -> code.mul(Type.INT_TYPE);
            case DIV -> code.div(Type.INT_TYPE);
            case REM -> code.rem(Type.INT_TYPE);
            case AND -> code.and(Type.INT_TYPE);
            case OR -> code.or(Type.INT_TYPE);
            case XOR -> code.xor(Type.INT_TYPE);
            case SHL -> code.shl(Type.INT_TYPE);
            case SHR -> code.ushr(Type.INT_TYPE);
            case SAR -> code.shr(Type.INT_TYPE);
            case EQ -> out.invokeStatic(Op.class, "equal", "(II)I");
            case NE -> out.invokeStatic(Op.class, "unequal", "(II)I");
            case LT -> out.invokeStatic(Op.class, "less", "(II)I");
        }
    }

    private static int opcode(Real.Op op) {
        return switch (op) {
            case ADD -> Opcodes.DADD;
            case SUB -> Opcodes.DSUB;
            case MUL -> Opcodes.DMUL;
            case DIV -> Opcodes.DDIV;
        };
    }
}
