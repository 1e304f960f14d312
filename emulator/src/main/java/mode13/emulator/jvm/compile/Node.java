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

    /** The successors that it reaches through the switch at the top. */
    final List<Node> bySwitch = new ArrayList<>(0);

    final Label label = new Label();

    /** Its place in the {@link Layout}. */
    int index;

    boolean headsLoop;
    /** The most instructions that can run from here before a jump closes a loop. */
    int longestPath;

    BitSet liveAtStart = new BitSet();
    List<Stmt> statements = List.of();

    Node(Lowered instruction, @Nullable Node caller, int stack) {
        this.instruction = instruction;
        this.caller = caller;
        this.stack = stack;
    }

    boolean loopsTo(Node next) {
        return next.index <= index || bySwitch.contains(next);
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
