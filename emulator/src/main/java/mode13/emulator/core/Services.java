package mode13.emulator.core;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Calls the firmware at the addresses that are marked for it. The machine does so, and so does compiled code. */
public final class Services {
    private final Board board;
    private @Nullable Firmware firmware;

    Services(Board board) {
        this.board = board;
    }

    public void install(Firmware newFirmware) {
        firmware = newFirmware;
    }

    public boolean isAt(int address) {
        return board.memory.has(address, Mark.SERVICE);
    }

    /** With no firmware, every handler is the program's. */
    public boolean timerIsHooked() {
        return firmware == null || firmware.timerIsHooked();
    }

    /** Runs the service at CS:IP. Says whether the next instruction is the one after it, with nothing in between. */
    public boolean serve() {
        Cpu cpu = board.cpu;
        int address = cpu.pc();
        int ip = cpu.get(Slot.IP);
        board.profile.add(address, 1);
        cpu.set(Slot.IP, ip + 1 & 0xFFFF);
        int next = cpu.pointer();
        Firmware.Outcome outcome = Objects.requireNonNull(firmware).serve(address);
        board.clock.advance(1);
        if (outcome != Firmware.Outcome.POLLED) {
            board.activity.act();
        }
        if (outcome == Firmware.Outcome.WAITING) {
            cpu.set(Slot.IP, ip);
            cpu.set(Flag.IF, true);
            cpu.set(Slot.HALTED, 1);
        }
        return cpu.pointer() == next && !cpu.interruptWaits() && !board.hits.any();
    }
}
