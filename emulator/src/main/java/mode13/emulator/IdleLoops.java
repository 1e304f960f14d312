package mode13.emulator;

import mode13.emulator.core.Activity;
import mode13.emulator.core.Board;
import mode13.emulator.core.Clock;
import mode13.emulator.core.Cpu;
import mode13.emulator.core.Mark;
import mode13.emulator.core.Slot;

/**
 * Skips waiting loops. It follows a loop instruction by instruction, and when one pass has changed no register or
 * memory, it adds the time of as many further passes as would certainly do the same.
 *
 * <p>It follows a pass now and then wherever the program is, and always where it has found an idle loop before.
 */
final class IdleLoops {
    private static final int NOWHERE = -1;
    private static final int LONGEST_PASS = 32;
    private static final int LONGEST_PAUSE = 1 << 21;
    private static final int SHORTEST_PAUSE = 1 << 8;
    /** A marked loop that is busy this many times in a row goes back to the compiler. */
    private static final int PATIENCE = 4096;

    private final Board board;
    private final Cpu cpu;
    private final Clock clock;
    private final Activity activity;
    private final Cpu atStart = new Cpu();
    private final Alternation alternation = new Alternation();

    /** The address of each instruction of the pass in hand. */
    private final int[] pass = new int[LONGEST_PASS + 1];

    private boolean following;
    private long startTime;
    private int head;
    private int changingPasses;
    private int misses;
    private long nextLook;
    private int pause = SHORTEST_PAUSE;
    private boolean endless;
    private int haltedAt = NOWHERE;
    private boolean haltsInVain;

    IdleLoops(Board board) {
        this.board = board;
        cpu = board.cpu;
        clock = board.clock;
        activity = board.activity;
    }

    /** Call before each instruction. Says whether it must be run as a single step, to be followed. */
    boolean follows() {
        boolean wakes = cpu.pc() == haltedAt;
        if (wakes) {
            haltedAt = NOWHERE;
            haltsInVain = false;
        }
        if (wakes || !following && (clock.now() >= nextLook || board.memory.has(cpu.pc(), Mark.IDLE))) {
            changingPasses = 0;
            alternation.clear();
            startPass();
        }
        if (following) {
            pass[(int) (clock.now() - startTime)] = cpu.pc();
        }
        return following;
    }

    /** Call after each instruction that was followed and met no breakpoint. It may move the clock. */
    void followed() {
        int length = (int) (clock.now() - startTime);
        head = Math.min(head, cpu.pc());
        if (cpu.isHalted()) {
            haltsInVain = !activity.acted() && waitsForUser() && haltsAsItWoke();
            giveUp();
        } else if (activity.acted() || length > LONGEST_PASS) {
            giveUp();
        } else if (cpu.pc() == atStart.pc()) {
            endPass(length);
        }
    }

    /** Drops the pass in hand, because something outside it has changed the machine. */
    void forget() {
        stopFollowing();
        nextLook = Math.min(nextLook, clock.now() + pause);
    }

    /** Call while the processor is halted. What it does on waking is followed, to see whether that is anything. */
    void halted() {
        haltedAt = cpu.pc();
    }

    /** Whether the program is in a loop that only its own interrupt handler or the user can end. */
    boolean isEndless() {
        return cpu.isHalted() ? haltsInVain && cpu.pc() == atStart.pc() : endless;
    }

    /** The interrupt's return has left the flags in another form, so they are compared in that one. */
    private boolean haltsAsItWoke() {
        Cpu now = new Cpu();
        now.copyFrom(cpu);
        now.setFlags(cpu.flags());
        now.set(Slot.HALTED, 0);
        return now.sameAs(atStart);
    }

    private boolean waitsForUser() {
        return activity.steadyUntil() == Clock.NEVER && !activity.hasReadTicks();
    }

    private void stopFollowing() {
        following = false;
        endless = false;
        // Port reads keep no record once something has acted, which makes them cheaper.
        activity.act();
    }

    private void startPass() {
        following = true;
        startTime = clock.now();
        head = cpu.pc();
        atStart.copyFrom(cpu);
        activity.clear();
    }

    private void endPass(int length) {
        alternation.add(activity, cpu, length);
        if (cpu.sameAs(atStart)) {
            skip(length);
        } else if (++changingPasses > 2) {
            giveUp();
            return;
        }
        startPass();
    }

    private void skip(int length) {
        if (activity.steadyUntil() <= startTime) {
            changingPasses++;
            return;
        }
        // After skipping through two values, one real pass must remain to leave the state that the last value gives.
        long end = Math.min(activity.steadyUntil(), clock.deadline());
        if (alternation.isClosed()) {
            end = Math.max(end, Math.min(activity.alternatesUntil(), clock.deadline()) - length);
        }
        long passes = Math.max(0, end - clock.now()) / length;
        clock.advance(passes * length);
        for (int i = 0; i < length; i++) {
            board.profile.add(pass[i], passes);
        }
        endless = waitsForUser();
        board.memory.mark(head, 1, Mark.IDLE, true);
        changingPasses = 0;
        misses = 0;
        pause = SHORTEST_PAUSE;
    }

    private void giveUp() {
        stopFollowing();
        pause = Math.min(2 * pause, LONGEST_PAUSE);
        nextLook = clock.now() + pause;
        if (board.memory.has(atStart.pc(), Mark.IDLE) && ++misses > PATIENCE) {
            board.memory.mark(atStart.pc(), 1, Mark.IDLE, false);
            misses = 0;
        }
    }
}
