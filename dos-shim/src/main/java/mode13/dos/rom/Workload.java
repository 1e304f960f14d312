package mode13.dos.rom;

import mode13.emulator.core.Board;
import mode13.emulator.core.Firmware.Outcome;
import mode13.emulator.core.Reg;
import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;

/**
 * Keeps the firmware from being infinitely fast. A call costs one tick, but a loop that does nothing but scroll or set
 * modes would then take the host minutes for each frame. So work beyond an allowance, which passing time refills,
 * makes the caller wait. Work is counted in instructions.
 */
public final class Workload implements Stateful {
    /** Drawing or moving one character cell. */
    public static final int CELL = 16;

    private static final int ALLOWANCE = 1 << 24;

    private final Board board;
    /** When all the work so far would have been done, had it taken its time. */
    private long doneAt;

    Workload(Board board) {
        this.board = board;
    }

    public void add(int instructions) {
        doneAt = Math.max(doneAt, board.clock.now()) + instructions;
    }

    /** Goes to the entry {@link Rom#BUSY}, or stays there, while the allowance is used up. */
    public Outcome keepBusy() {
        return stayAt(Rom.BUSY, doneAt - ALLOWANCE);
    }

    /** Jumps to an entry unless a time has come. An entry that so jumps to itself is an idle loop. */
    public Outcome stayAt(int entry, long until) {
        if (board.clock.now() >= until) {
            return Outcome.DONE;
        }
        board.activity.waitUntil(until);
        board.cpu.set(Reg.CS, Rom.pointerTo(entry) >>> 16);
        board.cpu.set(Reg.IP, Rom.pointerTo(entry));
        return Outcome.POLLED;
    }

    @Override
    public void transfer(State state) {
        doneAt = state.value(doneAt);
    }
}
