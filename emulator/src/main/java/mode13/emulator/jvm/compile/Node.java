package mode13.emulator.jvm.compile;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mode13.emulator.jvm.ir.Expr;
import mode13.emulator.jvm.ir.Stmt;
import mode13.emulator.jvm.lower.Lowered;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** An instruction in a region. A routine has its own nodes for each place that calls it. */
final class Node {
    final Lowered instruction;
    /** The call that led here, or null outside any that the region has seen. */
    final @Nullable Node caller;

    final int stack;
    /** By IP. A jump to any other place leaves the region. */
    final Map<Integer, Node> successors = new LinkedHashMap<>();

    final Label label = new Label();

    /** The place in reverse postorder. Every loop has a jump to a node whose index is not higher. */
    int index = -1;
    /** The most instructions that can run from here to the next such jump. */
    int longestPath;

    BitSet liveAtStart = new BitSet();
    List<Stmt> statements = List.of();

    Node(Lowered instruction, @Nullable Node caller, int stack) {
        this.instruction = instruction;
        this.caller = caller;
        this.stack = stack;
    }

    int stackAfter() {
        return instruction.stackAfter == Lowered.ANY_STACK ? stack : instruction.stackAfter;
    }

    List<Stmt.Jump> jumps() {
        List<Stmt.Jump> jumps = new ArrayList<>();
        collectJumps(List.of(instruction.statements), jumps);
        return jumps;
    }

    private static void collectJumps(List<Stmt> statements, List<Stmt.Jump> jumps) {
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Jump jump) {
                jumps.add(jump);
            } else if (statement instanceof Stmt.When when) {
                collectJumps(when.body(), jumps);
            }
        }
    }

    /** Where a jump is expected to go. A computed one is compiled as a switch over these. */
    int[] targetsOf(Stmt.Jump jump) {
        if (jump.kind() == Stmt.Jump.Kind.FAR) {
            return new int[0];
        }
        if (jump.target() instanceof Expr.Const constant) {
            return new int[] {constant.value()};
        }
        if (jump.kind() == Stmt.Jump.Kind.RETURN && caller != null) {
            return new int[] {caller.instruction.nextIp};
        }
        return instruction.targets();
    }
}
