package mode13.emulator.jvm.compile;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import mode13.emulator.core.Reg;
import mode13.emulator.jvm.ir.Expr;
import mode13.emulator.jvm.ir.Real;
import mode13.emulator.jvm.ir.Stmt;
import mode13.emulator.jvm.ir.Value;

/**
 * Drops the assignments that nothing reads, which are most of those to flags. HotSpot would drop them too, but only
 * after they had used up the method's size and its slow first seconds.
 */
final class Liveness {
    /** What every exit stores: the state that the region may change. A 16-bit view stands for its narrow register. */
    final BitSet stored = new BitSet();

    private final Mode mode;

    Liveness(List<Node> nodes, Mode mode) {
        this.mode = mode;
        List<List<Stmt>> bodies = new ArrayList<>();
        for (Node node : nodes) {
            bodies.add(expand(List.of(node.instruction.statements)));
        }
        for (int slot = 0; slot < Cells.GENERAL_REGISTERS; slot++) {
            if (stored.get(slot)) {
                stored.clear(Cells.of(Cells.word(slot)));
            }
        }
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int i = nodes.size() - 1; i >= 0; i--) {
                Node node = nodes.get(i);
                BitSet live = new BitSet(Cells.COUNT);
                node.statements = prune(node, bodies.get(i), live);
                if (node.isService) {
                    node.liveAfterService = live;
                    live = (BitSet) stored.clone();
                } else if (node.hasBreakpoint) {
                    live.or(stored);
                }
                changed |= !live.equals(node.liveAtStart);
                node.liveAtStart = live;
            }
        }
    }

    private List<Stmt> expand(List<Stmt> statements) {
        List<Stmt> expanded = new ArrayList<>();
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Put put) {
                Reg register = put.register();
                stored.set(Cells.of(register.bits == 8 ? Cells.word(register.slot.ordinal()) : register));
                Cells.put(register, put.value(), expanded);
            } else if (statement instanceof Stmt.When when) {
                expanded.add(new Stmt.When(when.condition(), expand(when.body())));
            } else {
                int target = targetOf(statement);
                if (target >= 0 && Cells.isState(target)) {
                    stored.set(target);
                }
                expanded.add(statement);
            }
            if (Mode.givesUp(statement)) {
                break;
            }
        }
        return expanded;
    }

    /** Goes backwards, and turns what is live after the statements into what is live before them. */
    private List<Stmt> prune(Node node, List<Stmt> statements, BitSet live) {
        List<Stmt> kept = new ArrayList<>();
        for (int i = statements.size() - 1; i >= 0; i--) {
            Stmt statement = statements.get(i);
            int target = targetOf(statement);
            if (target >= 0) {
                if (!live.get(target) && isPure(statement)) {
                    continue;
                }
                live.clear(target);
            } else if (statement instanceof Stmt.Jump jump) {
                liveAfter(node, jump, live);
            } else if (statement instanceof Stmt.When when) {
                BitSet liveInside = (BitSet) live.clone();
                statement = new Stmt.When(when.condition(), prune(node, when.body(), liveInside));
                live.or(liveInside);
            }
            if (mode.mayGiveUp(statement)) {
                live.or(stored);
            }
            for (Value input : statement.inputs()) {
                read(input, live);
            }
            kept.add(statement);
        }
        Collections.reverse(kept);
        return kept;
    }

    private void liveAfter(Node node, Stmt.Jump jump, BitSet live) {
        live.clear();
        boolean mayLeave = !(jump.destination() instanceof Expr.Const) || node.callsDevices();
        int[] targets = node.targetsOf(jump);
        for (int target : targets) {
            Node next = node.successors.get(target);
            mayLeave |= next == null || node.loopsTo(next);
            if (next != null) {
                live.or(next.liveAtStart);
            }
        }
        if (mayLeave || targets.length == 0) {
            live.or(stored);
        }
    }

    private boolean isPure(Stmt statement) {
        return statement instanceof Stmt.Set
                || statement instanceof Stmt.SetReal
                || statement instanceof Stmt.Load && !mode.mayGiveUp(statement);
    }

    private static int targetOf(Stmt statement) {
        if (statement instanceof Stmt.Set set) {
            return set.target().cell();
        } else if (statement instanceof Stmt.SetReal set) {
            return Cells.of(set.target());
        } else if (statement instanceof Stmt.Load load) {
            return load.target().cell();
        } else if (statement instanceof Stmt.In in) {
            return in.target().cell();
        } else if (statement instanceof Stmt.Bulk bulk) {
            return bulk.done().cell();
        }
        return -1;
    }

    private static void read(Value value, BitSet live) {
        if (value instanceof Expr.Var variable) {
            live.set(variable.cell());
        } else if (value instanceof Expr.Get get) {
            live.set(Cells.of(get.register()));
        } else if (value instanceof Real.Var variable) {
            live.set(Cells.of(variable));
        } else if (!(value instanceof Expr.Const)) {
            for (Value input : value.inputs()) {
                read(input, live);
            }
        }
    }
}
