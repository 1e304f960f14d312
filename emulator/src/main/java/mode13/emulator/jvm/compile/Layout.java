package mode13.emulator.jvm.compile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Puts a region's nodes in order, and gives each of its loops a single way in. HotSpot can take minutes over loops
 * with several, which recursion and shared routines make. A jump that closes such a loop goes through a switch at the
 * top of the method instead.
 */
final class Layout {
    /** In reverse postorder, so that only the jumps that close a loop go backwards. */
    final List<Node> nodes = new ArrayList<>();
    /** Where the switch can lead. The first is the region's entry. */
    final List<Node> cases = new ArrayList<>();

    Layout(Node entry) {
        cases.add(entry);
        do {
            order();
        } while (divertSideEntrance());
        for (int i = nodes.size() - 1; i >= 0; i--) {
            Node node = nodes.get(i);
            for (Node next : node.successors.values()) {
                node.longestPath = Math.max(node.longestPath, node.loopsTo(next) ? 0 : next.longestPath);
                next.headsLoop |= node.loopsTo(next);
            }
            node.longestPath++;
        }
    }

    Node entry() {
        return cases.get(0);
    }

    private void order() {
        nodes.clear();
        Set<Node> seen = new HashSet<>();
        for (Node start : cases) {
            visit(start, seen, nodes);
        }
        Collections.reverse(nodes);
        for (int i = 0; i < nodes.size(); i++) {
            nodes.get(i).index = i;
        }
    }

    private static void visit(Node node, Set<Node> seen, List<Node> postorder) {
        if (seen.add(node)) {
            for (Node next : node.successors.values()) {
                if (!node.bySwitch.contains(next)) {
                    visit(next, seen, postorder);
                }
            }
            postorder.add(node);
        }
    }

    /** Says whether there was one: a backward jump that can be reached without passing its target. */
    private boolean divertSideEntrance() {
        for (Node node : nodes) {
            for (Node head : node.successors.values()) {
                if (head.index < node.index && !node.bySwitch.contains(head) && isReachedWithout(node, head)) {
                    node.bySwitch.add(head);
                    if (!cases.contains(head)) {
                        cases.add(head);
                    }
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isReachedWithout(Node node, Node avoided) {
        Set<Node> seen = new HashSet<>(List.of(avoided));
        for (Node start : cases) {
            visit(start, seen, new ArrayList<>());
        }
        return seen.contains(node);
    }
}
