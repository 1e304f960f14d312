package mode13.emulator.jvm.compile;

import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import mode13.emulator.core.Board;
import mode13.emulator.core.Hits;
import mode13.emulator.core.Mark;
import mode13.emulator.core.Memory;
import mode13.emulator.core.PortDevice;
import mode13.emulator.core.Ports;
import mode13.emulator.jvm.ir.Expr;
import mode13.emulator.jvm.ir.Stmt;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;

/** Writes the bytecode that reaches memory and ports. At a marked address or a watched port it gives up. */
final class BusEmitter {
    private static final int EACH_BYTE = 0x01010101;
    private static final int ANY_MARK = 0xFF;

    private final RegionClass out;
    private final InstructionAdapter code;
    private final ValueEmitter values;
    private final Board board;
    private final Mode mode;
    private final Supplier<Label> giveUp;

    BusEmitter(RegionClass out, ValueEmitter values, Board board, Mode mode, Supplier<Label> giveUp) {
        this.out = out;
        this.values = values;
        this.board = board;
        this.mode = mode;
        this.giveUp = giveUp;
        code = out.method;
    }

    void load(Stmt.Load load) {
        if (mode.isWatched()) {
            pushMarks(load.address(), load.bytes(), Mark.WATCH_READ);
            code.ifne(giveUp.get());
        }
        if (mode.mapped) {
            pushMemoryAndAddress(load.address());
            out.invoke(Memory.class, "read" + 8 * load.bytes(), "(I)I");
        } else {
            out.pushConstant(board.memory.ram, byte[].class);
            values.push(load.address());
            values.read(load.bytes());
        }
        values.store(load.target().cell());
    }

    /** It makes all of the stores or none, since one may overwrite what the instruction would read again. */
    void store(List<Stmt.Store> stores) {
        for (int i = 0; i < stores.size(); i++) {
            Stmt.Store store = stores.get(i);
            pushMarks(store.address(), store.bytes(), mode.mapped ? Mark.CODE | Mark.WATCH_WRITE : ANY_MARK);
            if (i > 0) {
                code.or(Type.INT_TYPE);
            }
        }
        code.ifne(giveUp.get());
        stores.forEach(this::store);
    }

    private void store(Stmt.Store store) {
        int bytes = store.bytes();
        if (mode.mapped) {
            pushMemoryAndAddress(store.address());
            values.push(store.value());
            out.invoke(Memory.class, "write" + 8 * bytes, "(II)V");
            return;
        }
        out.pushConstant(board.memory.ram, byte[].class);
        values.push(store.address());
        values.push(store.value());
        if (bytes == 1) {
            code.astore(Type.BYTE_TYPE);
        } else {
            out.invokeStatic(Access.class, "set" + 8 * bytes, "([BII)V");
        }
    }

    private void pushMarks(Expr address, int bytes, int marks) {
        out.pushConstant(board.memory.marks, byte[].class);
        values.push(address);
        if (bytes == 1) {
            code.aload(Type.BYTE_TYPE);
        } else {
            values.read(bytes);
        }
        if (marks != ANY_MARK) {
            code.iconst(marks * (EACH_BYTE >>> (32 - 8 * bytes)));
            code.and(Type.INT_TYPE);
        }
    }

    private void pushMemoryAndAddress(Expr address) {
        out.pushConstant(board.memory, Memory.class);
        values.push(address);
    }

    /** The budget that is needed to reach the next check stays untouched. */
    void bulk(Stmt.Bulk bulk, int reserved) {
        out.pushConstant(bulk.operation(), Stmt.Bulk.Operation.class);
        out.pushConstant(board.memory, Memory.class);
        values.push(bulk.step());
        values.push(bulk.source());
        values.push(bulk.target());
        values.push(bulk.count());
        code.load(ValueEmitter.BUDGET, Type.INT_TYPE);
        code.iconst(reserved);
        code.sub(Type.INT_TYPE);
        out.invokeStatic(Math.class, "min", "(II)I");
        out.invoke(Stmt.Bulk.Operation.class, "apply", "(" + Type.getDescriptor(Memory.class) + "IIII)I");
        values.store(bulk.done().cell());
        code.load(ValueEmitter.BUDGET, Type.INT_TYPE);
        values.push(bulk.done());
        code.sub(Type.INT_TYPE);
        code.store(ValueEmitter.BUDGET, Type.INT_TYPE);
    }

    void in(Stmt.In in) {
        beforePort(in.port(), in.bytes());
        if (in.port() instanceof Expr.Const port) {
            // Many intros look for Esc after every pixel. A constant device is inlined.
            code.iconst(0);
            for (int i = 0; i < in.bytes(); i++) {
                out.pushConstant(board.ports.deviceAt(port.value() + i), PortDevice.class);
                code.iconst(port.value() + i);
                out.invoke(PortDevice.class, "read", "(I)I");
                code.iconst(8 * i);
                code.shl(Type.INT_TYPE);
                code.or(Type.INT_TYPE);
            }
        } else {
            pushPort(in.port(), in.bytes());
            out.invoke(Ports.class, "read", "(II)I");
        }
        values.store(in.target().cell());
    }

    void out(Stmt.Out write) {
        beforePort(write.port(), write.bytes());
        pushPort(write.port(), write.bytes());
        values.push(write.value());
        out.invoke(Ports.class, "write", "(III)V");
    }

    void interrupt(Stmt.Interrupt interrupt) {
        if (mode.isWatched()) {
            out.pushConstant(board.hits.vectors, BitSet.class);
            values.push(interrupt.vector());
            out.invoke(BitSet.class, "get", "(I)Z");
            code.ifne(giveUp.get());
        }
    }

    private void beforePort(Expr port, int bytes) {
        if (mode.isWatched()) {
            out.pushConstant(board.hits, Hits.class);
            values.push(port);
            code.iconst(bytes);
            out.invoke(Hits.class, "watchesPort", "(II)Z");
            code.ifne(giveUp.get());
        }
        values.tellTime();
    }

    private void pushPort(Expr port, int bytes) {
        out.pushConstant(board.ports, Ports.class);
        values.push(port);
        code.iconst(bytes);
    }
}
