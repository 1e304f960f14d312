package mode13.dos.kernel;

import java.nio.file.Path;
import java.time.LocalDateTime;
import mode13.dos.bios.KeyboardBios;
import mode13.dos.bios.TimeBios;
import mode13.dos.rom.Call;
import mode13.dos.video.Teletype;
import mode13.emulator.Machine;
import mode13.emulator.core.Firmware.Outcome;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Reg;
import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;
import org.jspecify.annotations.Nullable;

/** INT 21h, as DOS 5. */
public final class Kernel implements Stateful {
    public static final int VECTOR = 0x21;

    private static final int VERSION = 5;
    private static final int DRIVE_C = 2;

    /** Where the loader has put the environment and the program, and where their memory ends. */
    public record Segments(int environment, int program, int end) {}

    private final Machine machine;
    private final Call call;
    private final TimeBios time;
    private final Console console;
    private final FileCalls files;
    private final MemoryBlocks blocks;
    private final int program;

    public Kernel(
            Machine machine,
            Call call,
            Teletype teletype,
            KeyboardBios keyboard,
            TimeBios time,
            Segments segments,
            @Nullable Path folder) {
        this.machine = machine;
        this.call = call;
        this.time = time;
        console = new Console(call, teletype, keyboard);
        files = new FileCalls(call, console, folder);
        blocks = new MemoryBlocks(call, segments);
        program = segments.program();
    }

    public Outcome serve() {
        call.enableInterrupts();
        int function = call.get(Reg.AH);
        return switch (function) {
            case 0x00 -> exit(0);
            case 0x31, 0x4C -> exit(call.get(Reg.AL));
            case 0x01, 0x02, 0x06, 0x07, 0x08, 0x09, 0x0A, 0x0B, 0x0C -> console.serve(function);
            case 0x39, 0x3A, 0x3C, 0x41, 0x56, 0x5A, 0x5B -> end(files.refuseChange());
            case 0x3D -> end(files.open());
            case 0x3F ->
                !files.isConsole()
                        ? end(files.useHandle(function))
                        : console.read() ? end(DosError.NONE) : Outcome.WAITING;
            case 0x3E, 0x40, 0x42, 0x44 -> end(files.useHandle(function));
            case 0x43 -> end(files.attributes());
            case 0x48 -> end(blocks.allocate());
            case 0x49 -> end(blocks.free());
            case 0x4A -> end(blocks.resize());
            default -> inquire(function);
        };
    }

    /** The functions that keep nothing outside guest memory. */
    private Outcome inquire(int function) {
        switch (function) {
            case 0x19 -> call.set(Reg.AL, DRIVE_C);
            case 0x25 -> call.memory.write32(4 * call.get(Reg.AL), call.get(Reg.DS, Reg.DX));
            case 0x2A -> tellDate(time.now());
            case 0x2C -> tellTime(time.hundredths());
            case 0x30 -> {
                call.set(Reg.AX, VERSION);
                call.set(Reg.BX, Reg.CX, 0xFF00_0000);
            }
            case 0x35 -> call.set(Reg.ES, Reg.BX, call.memory.read32(4 * call.get(Reg.AL)));
            case 0x47 -> {
                call.write(Reg.DS, Reg.SI, 0, 0);
                end(DosError.NONE);
            }
            case 0x51, 0x62 -> call.set(Reg.BX, program);
            default -> {
                call.missing(VECTOR, Reg.AH);
                // The functions that came with DOS 2 report failure in the carry flag, and the older ones in AL.
                if (function >= 0x38 && function <= 0x6C) {
                    end(DosError.INVALID_FUNCTION);
                } else {
                    call.set(Reg.AL, 0);
                }
            }
        }
        return Outcome.POLLED;
    }

    private Outcome exit(int code) {
        machine.exit(code);
        return Outcome.DONE;
    }

    private Outcome end(DosError error) {
        call.answer(Flag.CF, error != DosError.NONE);
        if (error != DosError.NONE) {
            call.set(Reg.AX, error.code);
        }
        return Outcome.DONE;
    }

    private void tellDate(LocalDateTime now) {
        call.set(Reg.CX, now.getYear());
        call.set(Reg.DH, now.getMonthValue());
        call.set(Reg.DL, now.getDayOfMonth());
        call.set(Reg.AL, now.getDayOfWeek().getValue() % 7);
    }

    private void tellTime(int hundredths) {
        call.set(Reg.CH, hundredths / 360_000);
        call.set(Reg.CL, hundredths / 6000 % 60);
        call.set(Reg.DH, hundredths / 100 % 60);
        call.set(Reg.DL, hundredths % 100);
    }

    @Override
    public void transfer(State state) {
        console.transfer(state);
        files.transfer(state);
    }
}
