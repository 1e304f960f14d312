package mode13.emulator.jvm;

import java.util.List;
import mode13.emulator.core.Board;
import mode13.emulator.core.Clock;
import mode13.emulator.core.Cpu;
import mode13.emulator.core.Engine;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Mark;
import mode13.emulator.core.Slot;
import mode13.emulator.core.Vector;
import mode13.emulator.jvm.compile.Mode;
import mode13.emulator.jvm.compile.Program;
import mode13.emulator.jvm.compile.Region;
import mode13.emulator.jvm.ir.Frame;
import mode13.emulator.jvm.lower.Lowered;
import org.jspecify.annotations.Nullable;

/** Interprets, warms each place that execution jumps to, and runs a compiled region from a place that is hot. */
public final class JvmEngine implements Engine {
    /** When code is compiled. */
    public enum Compile {
        NEVER,
        WHEN_HOT,
        /** At every instruction, which is for tests. */
        ALWAYS
    }

    // The head of a loop warms fastest, so that it becomes an entry before the routines that the loop calls do.
    private static final int LOOP_HEAT = 8;
    private static final int HOT = 300 * LOOP_HEAT;
    private static final int MOST_SPARE = 1 << 16;
    private static final int LONGEST_RUN = 1 << 20;

    private final Board board;
    private final Cpu cpu;
    private final Clock clock;
    private final Compile policy;
    private final Frame frame;
    private final Patches patches = new Patches();
    private final InstructionCache instructions;
    private final RegionCache regions;
    private final Program program = new RunningProgram();
    private int leftAt;

    public JvmEngine(Board board, Compile policy) {
        this.board = board;
        this.policy = policy;
        cpu = board.cpu;
        clock = board.clock;
        frame = new Frame(board);
        instructions = new InstructionCache(board.memory, patches);
        regions = new RegionCache(board, patches);
        board.memory.setListener(regions);
    }

    @Override
    public void step() {
        interpret(next(), 0);
    }

    @Override
    public void advance() {
        if (cpu.interruptWaits() || cpu.get(Flag.TF)) {
            step();
            return;
        }
        long ticks = clock.deadline() - clock.now();
        RegionCache.Entry entry = entry();
        Region region = entry == null ? null : regions.find(entry, cpu.get(Slot.CS), cpu.get(Slot.X87_STACK), false);
        boolean refused = false;
        if (region != null && region.fits(ticks)) {
            if (run(region, ticks)) {
                return;
            }
            refused = true;
        }
        Lowered instruction = next();
        if (region == null && entry != null && entry.isHot(HOT)) {
            refused = program.keepsOut(instruction) || program.marksAt(instruction) != 0;
            if (!refused) {
                compile(entry, instruction);
                advance();
                return;
            }
        }
        interpret(instruction, (int) Math.min(ticks - 1, MOST_SPARE));
        if (policy != Compile.NEVER) {
            warmAfter(instruction, refused);
        }
    }

    private RegionCache.@Nullable Entry entry() {
        int address = cpu.pc();
        return switch (policy) {
            case NEVER -> null;
            case ALWAYS -> regions.warm(address, HOT);
            // The machine jumps too, into a handler or out of a service.
            case WHEN_HOT -> address == leftAt ? regions.entryAt(address) : regions.warm(address, 1);
        };
    }

    /** After a hot instruction that compiled code has refused, the next one has to become an entry. */
    private void warmAfter(Lowered done, boolean refused) {
        boolean loops = cpu.pc() <= done.base + done.ip && done.jumpsPlainly();
        if (refused || loops && !regions.covers(cpu.pc())) {
            regions.warm(cpu.pc(), LOOP_HEAT);
        } else if (cpu.pc() != done.base + done.nextIp) {
            regions.warm(cpu.pc(), 1);
        }
    }

    /**
     * Goes from region to region while the machine has nothing to do in between, and says whether it got anywhere. It
     * returns with a new CS, since the machine looks at where an interrupt comes back to.
     */
    private boolean run(Region first, long ticks) {
        long start = clock.now();
        long end = start + Math.min(ticks, LONGEST_RUN);
        int base = cpu.get(Slot.CS);
        Mode mode = Mode.of(board);
        Region region = first;
        long left = end - start;
        while (region.run((int) left) && cpu.get(Slot.CS) == base && !cpu.interruptWaits() && !board.hits.any()) {
            region = regions.latestAt(cpu, mode);
            left = Math.min(end, clock.deadline()) - clock.now();
            if (region == null || !region.fits(left)) {
                break;
            }
        }
        leftAt = cpu.pc();
        regions.warm(leftAt, board.memory.has(leftAt, Mark.CODE) ? LOOP_HEAT / 2 : LOOP_HEAT);
        return clock.now() != start;
    }

    private void interpret(Lowered instruction, int spareTicks) {
        boolean traps = cpu.get(Flag.TF);
        long start = clock.now();
        Frame.End end = frame.run(instruction.statements, spareTicks);
        clock.advance(1);
        board.profile.add(instruction.base + instruction.ip, clock.now() - start);
        if (end != Frame.End.FAULT) {
            instruction.ranTo(cpu.pointer());
        }
        if (traps && end == Frame.End.NORMAL && !board.inShadow()) {
            board.raise(Vector.SINGLE_STEP);
        }
        leftAt = cpu.pc();
    }

    private Lowered next() {
        return instructions.get(cpu.get(Slot.CS), cpu.get(Slot.IP), cpu.get(Slot.X87_STACK));
    }

    private void compile(RegionCache.Entry entry, Lowered first) {
        int stack = cpu.get(Slot.X87_STACK);
        if (regions.find(entry, first.base, stack, true) == null) {
            regions.add(entry, Region.compile(board, program, first, stack));
        }
    }

    /** What has been compiled and is still in the cache. */
    public List<Region> compiled() {
        return regions.regions();
    }

    private final class RunningProgram implements Program {
        @Override
        public Lowered instructionAt(int pointer, int stack) {
            return instructions.get(baseOf(pointer), pointer & 0xFFFF, stack);
        }

        /** Compiled code can call a service or test a breakpoint. The machine must see every other mark. */
        @Override
        public boolean keepsOut(Lowered instruction) {
            int marks = marksAt(instruction);
            boolean mayBeData = policy != Compile.ALWAYS && !instruction.hasRun() && marks != Mark.SERVICE;
            return instruction.alwaysInterpreted
                    || mayBeData
                    || marks != 0 && marks != Mark.SERVICE && marks != Mark.BREAK
                    || instruction.signature.anyAddress(patches::isRestless);
        }

        @Override
        public int marksAt(Lowered instruction) {
            return Region.marksAt(instruction, board.memory);
        }

        @Override
        public @Nullable Region regionAt(int pointer, int stack) {
            RegionCache.Entry entry = regions.entryAt(baseOf(pointer) + (pointer & 0xFFFF));
            return entry == null ? null : regions.find(entry, baseOf(pointer), stack, false);
        }

        private static int baseOf(int pointer) {
            return pointer >>> 16 << 4;
        }
    }
}
