package mode13.emulator.jvm.compile;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mode13.emulator.core.Mark;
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
    final boolean isService;
    final boolean hasBreakpoint;

    /** By far pointer. A jump to any other place leaves the region. */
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
    BitSet liveAfterService = new BitSet();
    List<Stmt> statements = List.of();

    Node(Lowered instruction, @Nullable Node caller, int stack, int marks) {
        this.instruction = instruction;
        isService = marks == Mark.SERVICE;
        hasBreakpoint = marks == Mark.BREAK;
        this.caller = caller;
        this.stack = stack;
    }

    boolean loopsTo(Node next) {
        return next.index <= index || bySwitch.contains(next);
    }

    /** After such an instruction the region looks whether a device has asked it to return. */
    boolean callsDevices() {
        return isService || Mode.usesPort(List.of(instruction.statements));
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

    /** The far pointers that a jump is expected to go to. A computed one is compiled as a switch over these. */
    int[] targetsOf(Stmt.Jump jump) {
        if (jump.destination() instanceof Expr.Const constant) {
            return new int[] {instruction.pointerTo(constant.value())};
        }
        if (jump.kind() != Stmt.Jump.Kind.RETURN) {
            return instruction.targets();
        }
        if (caller != null && (jump.far() || caller.instruction.base == instruction.base)) {
            return new int[] {caller.instruction.pointerTo(caller.instruction.nextIp)};
        }
        // The handler of a hardware interrupt returns to anywhere.
        return jump.far() ? new int[0] : instruction.targets();
    }
}
