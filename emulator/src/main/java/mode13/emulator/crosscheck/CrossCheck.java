package mode13.emulator.crosscheck;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import mode13.emulator.core.Board;
import mode13.emulator.core.CannotGoOn;
import mode13.emulator.core.Decoding;
import mode13.emulator.core.Engine;
import mode13.emulator.core.Reg;
import mode13.emulator.core.Slot;
import org.jspecify.annotations.Nullable;

/**
 * An engine made of two. The machine goes on with the first one's results, and stops, as if it could not go on, before
 * the first instruction on which they disagree.
 */
public final class CrossCheck implements Engine {
    private final Board board;
    private final Inputs memoryInputs;
    private final Inputs portInputs;
    private final StandIn first;
    private final StandIn second;
    private final Comparison comparison;
    private final BiPredicate<Step, Mismatch> knownFaults;
    private final long[] excused = new long[Excuse.values().length];
    private long compared;
    private @Nullable Difference difference;

    /** Takes the two engines, and a test of whether a mismatch is a known fault of the second. */
    public CrossCheck(Board board, Contender one, Contender other, BiPredicate<Step, Mismatch> knownFaults) {
        this.board = board;
        this.knownFaults = knownFaults;
        memoryInputs = new Inputs(board.memory::read8);
        portInputs = new Inputs(port -> board.ports.read(port, 1));
        first = new StandIn(one, board, memoryInputs, portInputs);
        second = new StandIn(other, board, memoryInputs, portInputs);
        comparison = new Comparison(first, second);
    }

    @Override
    public void step() {
        if (compared++ == 0) {
            first.copyRomMarks();
            second.copyRomMarks();
        }
        memoryInputs.clear();
        portInputs.clear();
        first.step();
        second.step();
        List<Mismatch> mismatches = comparison.mismatches(board.cpu);
        if (!mismatches.isEmpty()) {
            judge(mismatches);
        }
        first.commit();
    }

    private void judge(List<Mismatch> mismatches) {
        int ip = board.cpu.get(Reg.IP);
        Step step = new Step(
                Decoding.decoder(board.memory, board.cpu.get(Slot.CS), ip).decode(), board.cpu);
        Set<Excuse> excuses = EnumSet.noneOf(Excuse.class);
        List<String> details = new ArrayList<>();
        for (Mismatch mismatch : mismatches) {
            if (Undefined.covers(step, mismatch)) {
                excuses.add(Excuse.UNDEFINED);
            } else if (Precision.covers(step, mismatch)) {
                excuses.add(Excuse.PRECISION);
            } else if (knownFaults.test(step, mismatch)) {
                excuses.add(Excuse.KNOWN_FAULT);
            } else {
                details.add(mismatch.describe(first.name, second.name));
            }
        }
        if (!details.isEmpty()) {
            String instruction = Decoding.describe(board.memory, board.cpu.get(Reg.CS), ip);
            difference = new Difference(instruction, board.clock.now(), details);
            throw new CannotGoOn("the engines differ at " + instruction);
        }
        excuses.forEach(excuse -> excused[excuse.ordinal()]++);
    }

    public Optional<Difference> difference() {
        return Optional.ofNullable(difference);
    }

    /** How many instructions both have run. Skipped passes of idle loops and firmware services are not among them. */
    public long compared() {
        return compared;
    }

    /** After how many instructions the first engine's result has been copied across for this reason. */
    public long excused(Excuse excuse) {
        return excused[excuse.ordinal()];
    }

    @Override
    public void close() {
        first.close();
        second.close();
    }
}
