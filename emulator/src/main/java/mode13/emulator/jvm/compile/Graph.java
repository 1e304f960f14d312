package mode13.emulator.jvm.compile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mode13.emulator.jvm.ir.Stmt;
import mode13.emulator.jvm.lower.Lowered;
import org.jspecify.annotations.Nullable;

/** Chooses a region's instructions: those that can be reached from the entry, nearest first. */
final class Graph {
    private static final int DEEPEST_CALL = 4;

    /** How much a region takes in. Each is tried in turn until it fits. */
    enum Reach {
        /** Each call gets its own copy of the routine. */
        INLINE,
        /** The callers share one copy. */
        SHARE,
        /** It is one piece of something too large, and ends where another piece starts. */
        PIECE
    }

    final Layout layout;
    /** The instructions that it would have held, had they not been kept out. */
    final List<Lowered> keptOut = new ArrayList<>();

    /** Whether any were left out for lack of room. */
    final boolean overflowed;

    private final Program program;
    private final Reach reach;
    private final int entryAddress;
    private final Map<@Nullable Node, Map<Long, Node>> byCaller = new HashMap<>();
    private final Deque<Node> waiting = new ArrayDeque<>();

    Graph(Program program, Lowered entry, int stack, int room, Reach reach) {
        this.program = program;
        this.reach = reach;
        entryAddress = entry.base + entry.ip;
        Node first = node(entry, null, stack);
        List<Node> taken = new ArrayList<>();
        while (taken.size() < room && !waiting.isEmpty()) {
            Node next = waiting.remove();
            taken.add(next);
            link(next);
        }
        overflowed = !waiting.isEmpty();
        for (Node node : taken) {
            node.successors.values().removeAll(waiting);
        }
        layout = new Layout(first);
    }

    private Node node(Lowered instruction, @Nullable Node caller, int stack) {
        Map<Long, Node> known = byCaller.computeIfAbsent(caller, key -> new HashMap<>());
        long key = (long) stack << 32 | Integer.toUnsignedLong(instruction.pointerTo(instruction.ip));
        Node node = known.get(key);
        if (node == null) {
            node = new Node(instruction, caller, stack, program.marksAt(instruction));
            known.put(key, node);
            waiting.add(node);
        }
        return node;
    }

    private void link(Node from) {
        for (Stmt.Jump jump : from.jumps()) {
            for (int target : from.targetsOf(jump)) {
                Node caller = callerAfter(from, jump, target);
                Lowered next = program.instructionAt(target, from.stackAfter());
                if (program.keepsOut(next)) {
                    keptOut.add(next);
                } else if (next.base + next.ip == entryAddress
                        || !handsOver(program.regionAt(target, from.stackAfter()), caller)) {
                    from.successors.put(target, node(next, caller, from.stackAfter()));
                }
            }
        }
    }

    /**
     * Whether to leave for another region instead of copying it. A loop that runs long is faster by itself, where it
     * has the host's registers to itself, and a region that holds our entry too can take over for good.
     */
    private boolean handsOver(@Nullable Region other, @Nullable Node caller) {
        return other != null
                && (reach == Reach.PIECE || other.runsLong() || caller == null && other.signature.covers(entryAddress));
    }

    /** A recursive or deep call gets no copy. It shares one, whose returns go wherever they have gone before. */
    private @Nullable Node callerAfter(Node from, Stmt.Jump jump, int target) {
        if (jump.kind() == Stmt.Jump.Kind.RETURN) {
            return from.caller == null ? null : from.caller.caller;
        }
        if (jump.kind() != Stmt.Jump.Kind.CALL || reach == Reach.SHARE) {
            return from.caller;
        }
        int depth = 0;
        for (Node call = from.caller; call != null; call = call.caller) {
            if (++depth == DEEPEST_CALL || call.successors.containsKey(target)) {
                return null;
            }
        }
        return from;
    }
}
