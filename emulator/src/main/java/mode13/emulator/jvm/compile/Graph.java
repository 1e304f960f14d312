package mode13.emulator.jvm.compile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mode13.emulator.jvm.ir.Stmt;
import mode13.emulator.jvm.lower.Lowered;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a region's instructions: what has run before and can be reached from the entry, and then what has not run
 * yet but leads back to the entry, so that a loop's rare paths do not split it later.
 */
final class Graph {
    private static final int DEEPEST_CALL = 4;

    /** In reverse postorder, from the entry on. */
    final List<Node> nodes = new ArrayList<>();
    /** The instructions that it would have held, had they not been kept out. */
    final List<Lowered> keptOut = new ArrayList<>();

    /** Whether code that has run was left out for lack of room. */
    boolean overflowed;

    private final Program program;
    private final boolean inlines;
    private final Map<@Nullable Node, Map<Long, Node>> byCaller = new HashMap<>();
    private final Deque<Node> warm = new ArrayDeque<>();
    private final Deque<Node> cold = new ArrayDeque<>();

    Graph(Program program, Lowered entry, int stack, int room, boolean inlines) {
        this.program = program;
        this.inlines = inlines;
        Node first = node(entry, null, stack);
        List<Node> taken = new ArrayList<>();
        while (taken.size() < room && !(warm.isEmpty() && cold.isEmpty())) {
            Node next = warm.isEmpty() ? cold.remove() : warm.remove();
            taken.add(next);
            link(next, first);
        }
        overflowed = !warm.isEmpty();
        Set<Node> kept = worthKeeping(taken, first);
        for (Node node : kept) {
            node.successors.values().retainAll(kept);
        }
        order(first);
    }

    private Node node(Lowered instruction, @Nullable Node caller, int stack) {
        Map<Long, Node> known = byCaller.computeIfAbsent(caller, key -> new HashMap<>());
        long key = (long) stack << 16 | instruction.ip;
        Node node = known.get(key);
        if (node == null) {
            node = new Node(instruction, caller, stack);
            known.put(key, node);
            (instruction.hasRun() ? warm : cold).add(node);
        }
        return node;
    }

    private void link(Node from, Node first) {
        for (Stmt.Jump jump : from.jumps()) {
            for (int target : from.targetsOf(jump)) {
                Node caller = callerAfter(from, jump);
                Lowered next = program.instructionAt(target, from.stackAfter());
                if (program.keepsOut(next)) {
                    keptOut.add(next);
                } else if (caller != null || target == first.instruction.ip || !program.takesOver(target)) {
                    from.successors.put(target, node(next, caller, from.stackAfter()));
                }
            }
        }
    }

    /** A recursive or deep call gets no copy. It shares one, whose returns go wherever they have gone before. */
    private @Nullable Node callerAfter(Node from, Stmt.Jump jump) {
        if (jump.kind() == Stmt.Jump.Kind.RETURN) {
            return from.caller == null ? null : from.caller.caller;
        }
        if (jump.kind() != Stmt.Jump.Kind.CALL || !inlines) {
            return from.caller;
        }
        int depth = 0;
        for (Node call = from.caller; call != null; call = call.caller) {
            if (++depth == DEEPEST_CALL || call.instruction.ip == from.instruction.ip) {
                return null;
            }
        }
        return from;
    }

    private static Set<Node> worthKeeping(List<Node> taken, Node first) {
        Set<Node> kept = new HashSet<>(List.of(first));
        boolean grew = true;
        while (grew) {
            grew = false;
            for (int i = taken.size() - 1; i >= 0; i--) {
                if (!Collections.disjoint(kept, taken.get(i).successors.values())) {
                    grew |= kept.add(taken.get(i));
                }
            }
        }
        for (Node node : taken) {
            if (node.instruction.hasRun()) {
                kept.add(node);
            }
        }
        return kept;
    }

    private void order(Node first) {
        visit(first, new HashSet<>());
        Collections.reverse(nodes);
        for (int i = nodes.size() - 1; i >= 0; i--) {
            Node node = nodes.get(i);
            // Only the nodes after it have their lengths yet, which is what leaves the backward jumps out.
            int longest = 0;
            for (Node successor : node.successors.values()) {
                longest = Math.max(longest, successor.longestPath);
            }
            node.index = i;
            node.longestPath = longest + 1;
        }
    }

    private void visit(Node node, Set<Node> seen) {
        if (seen.add(node)) {
            for (Node successor : node.successors.values()) {
                visit(successor, seen);
            }
            nodes.add(node);
        }
    }
}
