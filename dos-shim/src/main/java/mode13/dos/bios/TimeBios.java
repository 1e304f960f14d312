package mode13.dos.bios;

import java.time.LocalDateTime;
import mode13.dos.rom.Bda;
import mode13.dos.rom.Call;
import mode13.dos.rom.Rom;
import mode13.emulator.Machine;
import mode13.emulator.core.Activity;
import mode13.emulator.core.Clock;
import mode13.emulator.core.Firmware.Outcome;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Memory;
import mode13.emulator.core.Reg;
import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;
import mode13.emulator.timer.Rtc;

/** The tick of INT 8, the clock calls of INT 1Ah, and the wait of INT 15h. */
public final class TimeBios implements Stateful {
    public static final int VECTOR = 0x1A;

    private static final int TICKS_A_DAY = 0x1800B0;
    private static final long HUNDREDTHS_A_DAY = 24 * 60 * 60 * 100;
    private static final int MICROSECONDS = 1_000_000;

    private final Call call;
    private final Memory memory;
    private final Clock clock;
    private final Activity activity;
    private final Rtc rtc;
    private long waitEnd;

    public TimeBios(Machine machine, Call call) {
        this.call = call;
        memory = machine.memory;
        clock = machine.clock;
        activity = machine.board.activity;
        rtc = machine.devices.rtc;
        memory.setTicksAddress(Bda.TICKS);
        memory.write32(Bda.TICKS, TICKS_A_DAY * Rtc.START_HOUR / 24);
    }

    public void tick() {
        int ticks = memory.read32(Bda.TICKS) + 1;
        memory.write32(Bda.TICKS, ticks == TICKS_A_DAY ? 0 : ticks);
        if (ticks == TICKS_A_DAY) {
            memory.write8(Bda.PASSED_MIDNIGHT, 1);
        }
    }

    /** The time of day by the tick count, which runs fast when a program speeds the timer up and chains to it. */
    public int hundredths() {
        return (int) (Integer.toUnsignedLong(memory.read32(Bda.TICKS)) % TICKS_A_DAY * HUNDREDTHS_A_DAY / TICKS_A_DAY);
    }

    /** The real-time clock. A loop that reads it is idle until the next second. */
    public LocalDateTime now() {
        activity.waitUntil(rtc.nextSecond());
        return rtc.now();
    }

    public Outcome serve() {
        call.enableInterrupts();
        switch (call.get(Reg.AH)) {
            case 0x00 -> {
                call.set(Reg.CX, Reg.DX, memory.read32(Bda.TICKS));
                call.set(Reg.AL, memory.read8(Bda.PASSED_MIDNIGHT));
                memory.write8(Bda.PASSED_MIDNIGHT, 0);
            }
            case 0x01 -> memory.write32(Bda.TICKS, call.get(Reg.CX, Reg.DX));
            case 0x02 -> answerInBcd(now().getHour() * 100 + now().getMinute(), now().getSecond() * 100);
            case 0x04 -> answerInBcd(now().getYear(), now().getMonthValue() * 100 + now().getDayOfMonth());
            default -> {
                call.missing(VECTOR, Reg.AH);
                call.answer(Flag.CF, true);
            }
        }
        return Outcome.POLLED;
    }

    private void answerInBcd(int cx, int dx) {
        call.set(Reg.CX, Rtc.bcd(cx));
        call.set(Reg.DX, Rtc.bcd(dx));
        call.answer(Flag.CF, false);
    }

    /** Starts to wait for CX:DX microseconds. */
    void startWait() {
        waitEnd = clock.now() + clock.timeOf(Integer.toUnsignedLong(call.get(Reg.CX, Reg.DX)), MICROSECONDS);
        call.answer(Flag.CF, false);
        call.enableInterrupts();
        call.set(Reg.CS, Reg.IP, Rom.pointerTo(Rom.WAIT));
    }

    /** The entry {@link Rom#WAIT}, which jumps to itself until the time is up. */
    public Outcome keepWaiting() {
        return call.workload.stayAt(Rom.WAIT, waitEnd);
    }

    @Override
    public void transfer(State state) {
        waitEnd = state.value(waitEnd);
    }
}
