package mode13.emulator.jvm.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mode13.emulator.core.Board;
import mode13.emulator.core.Mark;
import mode13.emulator.core.Memory;
import mode13.emulator.core.Slot;
import mode13.emulator.jvm.lower.Lowered;
import mode13.emulator.jvm.lower.Signature;

/** Compiled code with one entry, and what it takes for granted. */
public final class Region {
    /** HotSpot leaves a larger method to its interpreter for ever. */
    public static final int LARGEST_METHOD = 8000;

    private static final int MOST_INSTRUCTIONS = 256;

    /** What must be cut up anyway is cut smaller, since HotSpot's time grows faster than a method's size. */
    private static final int MOST_IN_A_PIECE = 120;

    /** After this many ticks, the cost of leaving one region for another hardly counts. */
    private static final int LONG_RUN = 1500;

    // While it is new, a region returns often. HotSpot then compiles the method as a whole, which is better code than
    // it makes to enter a running loop, and is made only once.
    private static final int SHORT_RUNS = 4000;
    private static final int SHORT_RUN = 400;

    public final Signature signature;
    /** The bytes of its method. */
    public final int size;

    private final Compiled compiled;
    private final Board board;
    private final int base;
    private final int entryIp;
    private final int stack;
    private final Mode mode;
    private final int longestPath;
    /** The marks that it saw at each of its instructions, and at those that a mark kept out. */
    private final Map<Lowered, Integer> marks = new HashMap<>();

    private int runs;
    private long ticksRun;
    private long exits;

    private Region(Graph graph, RegionEmitter emitter, Board board, Mode mode) {
        Memory memory = board.memory;
        Node entry = graph.layout.entry();
        List<Signature> parts = new ArrayList<>();
        boolean usesX87 = false;
        for (Node node : graph.layout.nodes) {
            marks.put(node.instruction, marksAt(node.instruction, memory));
            parts.add(node.instruction.signature);
            usesX87 |= node.instruction.stackBefore != Lowered.ANY_STACK;
        }
        for (Lowered instruction : graph.keptOut) {
            if (marksAt(instruction, memory) != 0) {
                marks.put(instruction, marksAt(instruction, memory));
            }
        }
        this.board = board;
        this.mode = mode;
        entryIp = entry.instruction.ip;
        base = entry.instruction.base;
        stack = usesX87 ? entry.stack : Lowered.ANY_STACK;
        longestPath = entry.longestPath;
        signature = Signature.of(parts, memory);
        size = emitter.size();
        compiled = emitter.define();
    }

    public static Region compile(Board board, Program program, Lowered entry, int stack) {
        Mode mode = Mode.of(board);
        int room = MOST_INSTRUCTIONS;
        while (true) {
            Graph graph = choose(program, entry, stack, room);
            RegionEmitter emitter = new RegionEmitter(graph.layout, board, mode);
            if (emitter.size() < LARGEST_METHOD) {
                return new Region(graph, emitter, board, mode);
            }
            room = graph.layout.nodes.size() * (LARGEST_METHOD - 500) / emitter.size();
        }
    }

    private static Graph choose(Program program, Lowered entry, int stack, int room) {
        Graph graph = new Graph(program, entry, stack, room, Graph.Reach.INLINE);
        if (graph.overflowed) {
            graph = new Graph(program, entry, stack, room, Graph.Reach.SHARE);
        }
        return graph.overflowed
                ? new Graph(program, entry, stack, Math.min(room, MOST_IN_A_PIECE), Graph.Reach.PIECE)
                : graph;
    }

    /** Whether it was compiled for this CS, shape of the x87's stack, and mode. */
    public boolean suits(int codeBase, int x87Stack, Mode currentMode) {
        return base == codeBase && mode == currentMode && (stack == Lowered.ANY_STACK || stack == x87Stack);
    }

    /** Whether memory holds the bytes and the breakpoints that it was compiled for. */
    public boolean isCurrent(Memory memory) {
        if (!signature.holds()) {
            return false;
        }
        for (Map.Entry<Lowered, Integer> seen : marks.entrySet()) {
            if (marksAt(seen.getKey(), memory) != seen.getValue()) {
                return false;
            }
        }
        return true;
    }

    public static int marksAt(Lowered instruction, Memory memory) {
        return memory.marks[instruction.base + instruction.ip] & Mark.STOP;
    }

    /** Whether it can start with this many ticks. */
    public boolean fits(long ticks) {
        return ticks >= longestPath;
    }

    /** Says whether it got anywhere. */
    public boolean run(int budget) {
        int floor = longestPath;
        if (runs < SHORT_RUNS) {
            runs++;
            floor = Math.max(floor, budget - SHORT_RUN);
        }
        long start = board.clock.now();
        compiled.run(budget, floor);
        ticksRun += board.clock.now() - start;
        exits += board.cpu.get(Slot.IP) == entryIp ? 0 : 1;
        return board.clock.now() != start;
    }

    /** How many ticks it has run in all. */
    public long ticksRun() {
        return ticksRun;
    }

    boolean runsLong() {
        return ticksRun > LONG_RUN * (exits + 1);
    }
}
