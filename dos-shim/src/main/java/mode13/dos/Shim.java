package mode13.dos;

import java.nio.file.Path;
import mode13.dos.bios.KeyboardBios;
import mode13.dos.bios.MouseDriver;
import mode13.dos.bios.SystemBios;
import mode13.dos.bios.TimeBios;
import mode13.dos.kernel.Kernel;
import mode13.dos.rom.Bda;
import mode13.dos.rom.Call;
import mode13.dos.rom.Rom;
import mode13.dos.video.VideoBios;
import mode13.emulator.Machine;
import mode13.emulator.core.Firmware;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Memory;
import mode13.emulator.core.Reg;
import mode13.emulator.core.State;
import mode13.emulator.core.Vector;
import mode13.emulator.timer.Pit;
import org.jspecify.annotations.Nullable;

/** Puts the BIOS and DOS into a machine, and hands each call to its service. */
final class Shim implements Firmware {
    private static final int EQUIPMENT = 0x11;
    private static final int MEMORY_SIZE = 0x12;
    private static final int DISK = 0x13;
    private static final int REBOOT = 0x19;
    private static final int TERMINATE = 0x20;
    private static final int STAY_RESIDENT = 0x27;
    private static final int DOS_IDLE = 0x28;
    private static final int FAST_PRINT = 0x29;
    private static final int MULTIPLEX = 0x2F;

    private final Machine machine;
    private final Memory memory;
    private final Call call;
    private final VideoBios video;
    private final TimeBios time;
    private final SystemBios system;
    private final KeyboardBios keyboard;
    private final MouseDriver mouse;
    private final Kernel kernel;

    Shim(Machine machine, Host host, Kernel.Segments segments, @Nullable Path folder) {
        this.machine = machine;
        memory = machine.memory;
        Rom.install(memory);
        Bda.install(memory);
        call = new Call(machine.board, host::notice);
        video = new VideoBios(machine, call, host::print);
        if (host.redirectsOutput()) {
            video.teletype.redirectOutput();
        }
        time = new TimeBios(machine, call);
        system = new SystemBios(call, time);
        keyboard = new KeyboardBios(call, machine.board.ports);
        mouse = new MouseDriver(call, machine.devices.mouse);
        kernel = new Kernel(machine, call, video.teletype, keyboard, time, segments, folder);
        machine.devices.sound.silentCards.setNotices(host::notice);
    }

    @Override
    public Outcome serve(int address) {
        int entry = Rom.entryAt(address);
        return switch (entry) {
            case Kernel.VECTOR -> afterWork(kernel.serve());
            case KeyboardBios.VECTOR -> keyboard.serve();
            case TimeBios.VECTOR -> time.serve();
            case MouseDriver.VECTOR -> mouse.serve();
            case VideoBios.VECTOR, FAST_PRINT -> {
                draw(entry);
                yield afterWork(Outcome.DONE);
            }
            case Rom.BUSY -> call.workload.keepBusy();
            case Rom.WAIT -> time.keepWaiting();
            // Programs ask the multiplexer for XMS, DPMI or Windows. Unchanged registers mean "not installed".
            case DOS_IDLE, MULTIPLEX -> Outcome.POLLED;
            default -> {
                perform(entry);
                yield Outcome.DONE;
            }
        };
    }

    private Outcome afterWork(Outcome outcome) {
        if (outcome == Outcome.DONE && machine.ending().isEmpty()) {
            call.workload.keepBusy();
        }
        return outcome;
    }

    private void draw(int entry) {
        if (entry == FAST_PRINT) {
            video.teletype.print(call.get(Reg.AL), call.get(Reg.BL));
        } else if (call.get(Reg.AH) == 0) {
            video.serve();
            mouse.modeChanged();
        } else {
            video.serve();
        }
    }

    private void perform(int entry) {
        switch (entry) {
            case Rom.TIMER -> time.tick();
            case KeyboardBios.IRQ_VECTOR -> keyboard.takeScanCode();
            case Rom.MOUSE -> mouse.interrupt();
            case SystemBios.VECTOR -> system.serve();
            case EQUIPMENT -> call.set(Reg.AX, memory.read16(Bda.EQUIPMENT));
            case MEMORY_SIZE -> call.set(Reg.AX, memory.read16(Bda.MEMORY_KB));
            case TERMINATE, STAY_RESIDENT, REBOOT, Rom.RESET -> machine.exit(0);
            case Vector.DIVIDE_ERROR -> throw call.stop(entry, "divide error");
            case Vector.INVALID_OPCODE -> throw call.stop(entry, "invalid opcode");
            case Vector.BOUND_RANGE -> fault(entry, "bound range exceeded");
            case Vector.GENERAL_PROTECTION -> fault(entry, "general protection fault");
            case DISK -> {
                call.missing(entry);
                call.set(Reg.AH, 1);
                call.answer(Flag.CF, true);
            }
            default -> call.missing(entry);
        }
    }

    /** Returning from a fault would only raise it again. The same vectors can also be called on purpose. */
    private void fault(int vector, String cause) {
        if (!call.isFromInt(vector)) {
            throw call.stop(vector, cause);
        }
        call.missing(vector);
    }

    @Override
    public boolean timerIsHooked() {
        return !leadsTo(machine.devices.pic.vectorOf(Pit.IRQ), Rom.TIMER) || !leadsTo(Rom.USER_TICK, Rom.USER_TICK);
    }

    private boolean leadsTo(int vector, int entry) {
        int pointer = 0;
        for (int i = 3; i >= 0; i--) {
            pointer = pointer << 8 | memory.peek(4 * vector + i);
        }
        return pointer == Rom.pointerTo(entry);
    }

    @Override
    public void transfer(State state) {
        call.workload.transfer(state);
        time.transfer(state);
        mouse.transfer(state);
        kernel.transfer(state);
    }
}
