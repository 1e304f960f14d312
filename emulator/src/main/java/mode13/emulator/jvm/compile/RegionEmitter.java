package mode13.emulator.jvm.compile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mode13.emulator.core.Board;
import mode13.emulator.core.Clock;
import mode13.emulator.core.Profile;
import mode13.emulator.jvm.ir.Expr;
import mode13.emulator.jvm.ir.Stmt;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;

/**
 * Writes a region's method: it loads the live state into locals, runs the nodes, and stores the state at one common
 * exit. The budget is checked only at backward jumps, against the longest path to the next one.
 */
final class RegionEmitter {
    private final RegionClass out = new RegionClass();
    private final InstructionAdapter code = out.method;
    private final Layout layout;
    private final Board board;
    private final Mode mode;
    private final ValueEmitter values;
    private final BusEmitter bus;
    private final StateEmitter state;
    /** Takes the IP to go on at from the operand stack. */
    private final Label exit = new Label();

    private final Map<Integer, Label> exitsByIp = new LinkedHashMap<>();
    private final Label top = new Label();
    private final Label end = new Label();
    private Node node;

    RegionEmitter(Layout layout, Board board, Mode mode) {
        this.layout = layout;
        this.board = board;
        this.mode = mode;
        node = layout.entry();
        values = new ValueEmitter(out, board);
        bus = new BusEmitter(out, values, board, mode, () -> exitTo(node.instruction.ip));
        state = new StateEmitter(out, values, board, new Liveness(layout.nodes, mode).stored);
        BitSet live = new BitSet();
        layout.cases.forEach(start -> live.or(start.liveAtStart));
        enter(live);
        if (layout.cases.size() > 1) {
            dispatch();
        }
        for (Node next : layout.nodes) {
            node = next;
            code.mark(node.label);
            if (node.headsLoop) {
                keepLoopHead();
            }
            if (node.isService) {
                serve();
            } else if (node.hasBreakpoint) {
                callOut(board.breaks, "wouldStop", Opcodes.IFEQ);
            }
            emit(node.statements, true);
        }
        leave();
        code.mark(end);
    }

    int size() {
        return end.getOffset();
    }

    byte[] classFile() {
        return out.classFile();
    }

    Compiled define() {
        return out.define();
    }

    private void enter(BitSet live) {
        out.pushConstant(board.clock, Clock.class);
        out.invoke(Clock.class, "now", "()J");
        code.load(ValueEmitter.BUDGET, Type.INT_TYPE);
        code.cast(Type.INT_TYPE, Type.LONG_TYPE);
        code.add(Type.LONG_TYPE);
        code.store(ValueEmitter.END, Type.LONG_TYPE);
        state.load(live);
    }

    private void serve() {
        callOut(board.services, "serve", Opcodes.IFNE);
        state.load(node.liveAfterService);
    }

    /** Calls Java that looks at the machine, and returns unless its answer passes a test. */
    private void callOut(Object callee, String method, int test) {
        Label goOn = new Label();
        code.iconst(node.instruction.ip);
        state.store();
        out.pushConstant(callee, callee.getClass());
        out.invoke(callee.getClass(), method, "()Z");
        code.visitJumpInsn(test, goOn);
        code.areturn(Type.VOID_TYPE);
        code.mark(goOn);
    }

    private void dispatch() {
        code.iconst(0);
        code.store(ValueEmitter.SPARE, Type.INT_TYPE);
        code.mark(top);
        code.load(ValueEmitter.SPARE, Type.INT_TYPE);
        Label[] cases = layout.cases.stream().map(start -> start.label).toArray(Label[]::new);
        code.tableswitch(1, cases.length - 1, cases[0], Arrays.copyOfRange(cases, 1, cases.length));
    }

    /** HotSpot rotates a loop whose first block ends in an exit, and then no longer sees that it is counted. */
    private void keepLoopHead() {
        Label secondBlock = new Label();
        code.goTo(secondBlock);
        code.mark(secondBlock);
    }

    private void leave() {
        for (Map.Entry<Integer, Label> stub : exitsByIp.entrySet()) {
            code.mark(stub.getValue());
            code.iconst(stub.getKey());
            code.goTo(exit);
        }
        code.mark(exit);
        state.store();
        code.areturn(Type.VOID_TYPE);
    }

    private Label exitTo(int ip) {
        return exitsByIp.computeIfAbsent(ip, key -> new Label());
    }

    private void emit(List<Stmt> statements, boolean outermost) {
        List<Stmt.Store> stores = new ArrayList<>();
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Store store) {
                stores.add(store);
                continue;
            }
            flush(stores);
            if (statement instanceof Stmt.Set set) {
                values.push(set.value());
                values.store(set.target().cell());
            } else if (statement instanceof Stmt.SetReal set) {
                values.push(set.value());
                values.store(Cells.of(set.target()));
            } else if (statement instanceof Stmt.Load load) {
                bus.load(load);

            } else if (statement instanceof Stmt.Bulk bulk) {
                bus.bulk(bulk, node.longestPath);
                count(bulk.done());
            } else if (statement instanceof Stmt.In in) {
                bus.in(in);
            } else if (statement instanceof Stmt.Out write) {
                bus.out(write);
            } else if (statement instanceof Stmt.Interrupt interrupt) {
                bus.interrupt(interrupt);
            } else if (statement instanceof Stmt.When when) {
                Label after = new Label();
                values.jumpUnless(when.condition(), after);
                emit(when.body(), false);
                code.mark(after);
            } else if (statement instanceof Stmt.Jump jump) {
                jump(jump, outermost);
            } else {
                code.goTo(exitTo(node.instruction.ip));
            }
        }
        flush(stores);
    }

    private void flush(List<Stmt.Store> stores) {
        if (!stores.isEmpty()) {
            bus.store(stores);
            stores.clear();
        }
    }

    /** A service counts itself. */
    private void count(Expr times) {
        if (mode.profiled && !node.isService) {
            out.pushConstant(board.profile, Profile.class);
            code.iconst(node.instruction.base + node.instruction.ip);
            values.push(times);
            code.cast(Type.INT_TYPE, Type.LONG_TYPE);
            out.invoke(Profile.class, "add", "(IJ)V");
        }
    }

    private void jump(Stmt.Jump jump, boolean mayFallThrough) {
        code.iinc(ValueEmitter.BUDGET, -1);
        count(Expr.of(1));
        int[] targets = node.targetsOf(jump);
        if (jump.destination() instanceof Expr.Const) {
            goTo(targets[0], mayFallThrough);
            return;
        }
        Arrays.sort(targets);
        Label[] cases = new Label[targets.length];
        Arrays.setAll(cases, i -> new Label());
        Label elsewhere = new Label();
        int[] keys = new int[targets.length];
        Arrays.setAll(keys, i -> jump.far() ? targets[i] : targets[i] & 0xFFFF);
        values.push(jump.destination());
        code.lookupswitch(elsewhere, keys, cases);
        code.mark(elsewhere);
        values.push(jump.target());
        code.goTo(exit);
        for (int i = 0; i < targets.length; i++) {
            code.mark(cases[i]);
            goTo(targets[i], mayFallThrough && i == targets.length - 1);
        }
    }

    private void goTo(int pointer, boolean mayFallThrough) {
        int ip = pointer & 0xFFFF;
        Node next = node.successors.get(pointer);
        if (next == null) {
            code.goTo(exitTo(ip));
            return;
        }
        if (node.callsDevices()) {
            out.pushConstant(board.clock, Clock.class);
            out.invoke(Clock.class, "deadline", "()J");
            code.load(ValueEmitter.END, Type.LONG_TYPE);
            code.lcmp();
            code.iflt(exitTo(ip));
        }
        if (node.loopsTo(next)) {
            loopTo(next);
            code.goTo(exitTo(ip));
        } else if (!mayFallThrough || next.index != node.index + 1) {
            code.goTo(next.label);
        }
    }

    /** With the budget's test as its last jump, HotSpot takes a simple loop for a counted one, and polls it less. */
    private void loopTo(Node head) {
        boolean bySwitch = node.bySwitch.contains(head);
        if (bySwitch) {
            code.iconst(layout.cases.indexOf(head));
            code.store(ValueEmitter.SPARE, Type.INT_TYPE);
        }
        code.load(ValueEmitter.BUDGET, Type.INT_TYPE);
        if (head == layout.entry()) {
            code.load(ValueEmitter.FLOOR, Type.INT_TYPE);
        } else {
            code.iconst(head.longestPath);
        }
        code.ificmpge(bySwitch ? top : head.label);
    }
}
