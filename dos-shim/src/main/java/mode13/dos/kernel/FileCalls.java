package mode13.dos.kernel;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import mode13.dos.rom.Call;
import mode13.dos.rom.Rom;
import mode13.emulator.core.Reg;
import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;
import org.jspecify.annotations.Nullable;

/** The functions that take a file's name or handle. */
final class FileCalls implements Stateful {
    private static final int HANDLES = 20;
    private static final int LONGEST_PATH = 128;
    private static final int WRITE_ONLY = 1;
    private static final int READ_ONLY_ATTRIBUTE = 1;

    // What a handle stands for, if not for a file of the folder.
    private static final int CLOSED = -1;
    private static final int CONSOLE = -2;
    private static final int NOWHERE = -3;

    private final Call call;
    private final Console console;
    private final Folder folder;
    private final int[] files = new int[HANDLES];
    private final int[] positions = new int[HANDLES];

    FileCalls(Call call, Console console, @Nullable Path root) {
        this.call = call;
        this.console = console;
        folder = new Folder(root);
        Arrays.fill(files, CLOSED);
        // Input, output and errors, and then AUX and PRN.
        Arrays.fill(files, 0, 3, CONSOLE);
        Arrays.fill(files, 3, 5, NOWHERE);
    }

    /** A file can be opened for reading and writing, as many programs do that only read it. The write itself fails. */
    DosError open() {
        if ((call.get(Reg.AL) & 3) == WRITE_ONLY) {
            return refuseChange();
        }
        Folder.Found found = folder.find(name());
        if (found.error() == DosError.OUT_OF_MEMORY) {
            call.notice("the program cannot open " + shownName() + ": it can read " + (Folder.MOST_BYTES >> 20)
                    + " MB of files in all");
        }
        if (found.error() != DosError.NONE) {
            return found.error();
        }
        for (int handle = 0; handle < HANDLES; handle++) {
            if (files[handle] == CLOSED) {
                files[handle] = found.file();
                positions[handle] = 0;
                call.set(Reg.AX, handle);
                return DosError.NONE;
            }
        }
        return DosError.TOO_MANY_FILES;
    }

    DosError attributes() {
        if (call.get(Reg.AL) != 0) {
            return refuseChange();
        }
        call.set(Reg.CX, READ_ONLY_ATTRIBUTE);
        return folder.find(name()).error();
    }

    /** Refuses to create, change or remove what DS:DX names. */
    DosError refuseChange() {
        call.notice("the program tried to write " + shownName() + ", but files are read-only");
        return DosError.ACCESS_DENIED;
    }

    boolean isConsole() {
        return call.get(Reg.BX) < HANDLES && files[call.get(Reg.BX)] == CONSOLE;
    }

    /** The functions that take a handle in BX, but for reading the console. */
    DosError useHandle(int function) {
        int handle = call.get(Reg.BX);
        if (handle >= HANDLES || files[handle] == CLOSED) {
            return DosError.INVALID_HANDLE;
        }
        byte[] contents = files[handle] < 0 ? new byte[0] : folder.contents(files[handle]);
        return switch (function) {
            case 0x3E -> {
                files[handle] = CLOSED;
                yield DosError.NONE;
            }
            case 0x3F -> read(handle, contents);
            case 0x40 -> write(files[handle]);
            case 0x42 -> seek(handle, contents.length);
            default -> describe(files[handle]);
        };
    }

    private DosError read(int handle, byte[] contents) {
        int count = positions[handle] < 0
                ? 0
                : Math.max(0, Math.min(call.get(Reg.CX), contents.length - positions[handle]));
        call.workload.add(count);
        for (int i = 0; i < count; i++) {
            call.write(Reg.DS, Reg.DX, i, contents[positions[handle]++]);
        }
        call.set(Reg.AX, count);
        return DosError.NONE;
    }

    private DosError write(int file) {
        if (file >= 0) {
            call.notice("the program tried to write to an open file, but files are read-only");
            return DosError.ACCESS_DENIED;
        } else if (file == CONSOLE) {
            console.write();
        }
        call.set(Reg.AX, call.get(Reg.CX));
        return DosError.NONE;
    }

    private DosError seek(int handle, int size) {
        int origin = call.get(Reg.AL);
        if (origin > 2) {
            return DosError.INVALID_FUNCTION;
        }
        positions[handle] = (origin == 0 ? 0 : origin == 1 ? positions[handle] : size) + call.get(Reg.CX, Reg.DX);
        call.set(Reg.DX, Reg.AX, positions[handle]);
        return DosError.NONE;
    }

    /** Function 4400h, by which C libraries tell a device from a file on drive C. */
    private DosError describe(int file) {
        if (call.get(Reg.AL) != 0) {
            call.missing(Kernel.VECTOR, Reg.AX);
            return DosError.INVALID_FUNCTION;
        }
        call.set(Reg.DX, file >= 0 ? 0x0042 : file == CONSOLE ? 0x80D3 : 0x80C0);
        return DosError.NONE;
    }

    private String name() {
        ByteArrayOutputStream name = new ByteArrayOutputStream();
        for (int i = 0; i < LONGEST_PATH && call.read(Reg.DS, Reg.DX, i) != 0; i++) {
            name.write(call.read(Reg.DS, Reg.DX, i));
        }
        return name.toString(Rom.codePage());
    }

    private String shownName() {
        return '"' + name().replaceAll("\\p{Cntrl}", "?") + '"';
    }

    @Override
    public void transfer(State state) {
        state.values(files);
        state.values(positions);
    }
}
