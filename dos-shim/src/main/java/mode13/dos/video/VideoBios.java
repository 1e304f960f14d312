package mode13.dos.video;

import java.util.Locale;
import java.util.function.Consumer;
import mode13.dos.rom.Bda;
import mode13.dos.rom.Call;
import mode13.dos.rom.Workload;
import mode13.emulator.Machine;
import mode13.emulator.core.CannotGoOn;
import mode13.emulator.core.Memory;
import mode13.emulator.core.Reg;
import mode13.emulator.vga.Registers;
import mode13.emulator.vga.Vga;

/** INT 10h. */
public final class VideoBios {
    public static final int VECTOR = 0x10;

    private static final int START_MODE = 3;
    private static final int VESA_SET_MODE = 0x4F02;
    private static final int COLOUR_VGA = 8;

    public final Teletype teletype;

    private final Call call;
    private final Memory memory;
    private final Registers registers;
    private final Display display;
    private final FontCalls fonts;

    /** Installs the fonts, and sets the text mode that DOS starts in. */
    public VideoBios(Machine machine, Call call, Consumer<String> console) {
        this.call = call;
        memory = machine.memory;
        registers = machine.devices.vga.registers;
        display = new Display(machine.board, machine.devices.vga);
        teletype = new Teletype(display, call.workload, console);
        fonts = new FontCalls(call, display, registers);
        Fonts.install(memory);
        display.setMode(START_MODE);
    }

    public void serve() {
        int al = call.get(Reg.AL);
        int page = call.get(Reg.BH);
        switch (call.get(Reg.AH)) {
            case 0x00 -> setMode(al);
            case 0x01 -> display.setCursorShape(call.get(Reg.CX));
            case 0x02 -> display.moveCursor(page, call.get(Reg.DX));
            case 0x03 -> {
                call.set(Reg.DX, display.cursor(page));
                call.set(Reg.CX, memory.read16(Bda.CURSOR_SHAPE));
            }
            case 0x05 -> display.showPage(al & 7);
            case 0x06 -> scroll(al);
            case 0x07 -> scroll(-al);
            case 0x08 -> {
                int cursor = display.cursor(page);
                call.set(Reg.AX, display.screen().read(page, cursor & 0xFF, cursor >> 8));
            }
            case 0x09 -> repeat(page, al, call.get(Reg.BL));
            case 0x0A -> repeat(page, al, teletype.attributeFor(call.get(Reg.BL)));
            case 0x0B -> Palette.serveCga(call, registers, display.screen().mode);
            case 0x0C -> display.screen().plot(page, call.get(Reg.CX), call.get(Reg.DX), al);
            case 0x0D -> call.set(Reg.AL, display.screen().pixel(page, call.get(Reg.CX), call.get(Reg.DX)));
            case 0x0E -> teletype.print(al, call.get(Reg.BL));
            case 0x0F -> {
                int kept = memory.read8(Bda.VIDEO_CONTROL) & Display.KEEP_PICTURE;
                call.set(Reg.AX, memory.read8(Bda.COLUMNS) << 8 | memory.read8(Bda.VIDEO_MODE) | kept);
                call.set(Reg.BH, display.page());
            }
            case 0x10 -> display.palette.serve(call, registers);
            case 0x11 -> fonts.serve();
            case 0x12 -> describeAdapter();
            case 0x13 -> printString(page, al);
            case 0x1A -> {
                call.set(Reg.AX, 0x1A);
                call.set(Reg.BX, COLOUR_VGA);
            }
            case 0x4F -> refuseVesa();
            default -> call.missing(VECTOR, Reg.AH);
        }
    }

    private void setMode(int request) {
        call.workload.add(Vga.WINDOW_SIZE);
        int number = request & ~Display.KEEP_PICTURE;
        // These are the numbers under which DOSBox's Super VGA offers some of its VESA modes.
        if (number == 0x54 || number == 0x55 || number == 0x69 || number == 0x6A) {
            throw noVesa(number);
        } else if (!display.setMode(request)) {
            call.missing(VECTOR, Reg.AX);
        }
    }

    /** AX stays as it is, which tells a program that asks that there is no VESA. */
    private void refuseVesa() {
        if (call.get(Reg.AX) == VESA_SET_MODE) {
            throw noVesa(call.get(Reg.BX) & 0x1FF);
        }
        call.notice("VESA is not emulated, and the program was told that it is not present");
    }

    private CannotGoOn noVesa(int mode) {
        return call.stop(VECTOR, String.format(Locale.ROOT, "VESA is not emulated: the program sets mode %Xh", mode));
    }

    private void describeAdapter() {
        if (call.get(Reg.BL) == 0x10) {
            // Colour, 256 KB, and the switches of an enhanced monitor.
            call.set(Reg.BX, 0x0003);
            call.set(Reg.CX, 0x0009);
        } else {
            call.missing(VECTOR, Reg.AH);
        }
    }

    private void scroll(int count) {
        Screen.Area area = new Screen.Area(call.get(Reg.CL), call.get(Reg.CH), call.get(Reg.DL), call.get(Reg.DH));
        call.workload.add(Workload.CELL * display.screen().scroll(display.page(), area, count, call.get(Reg.BH)));
    }

    /** Writes a character CX times from the cursor on, and leaves the cursor where it is. */
    private void repeat(int requestedPage, int character, int attribute) {
        Screen screen = display.screen();
        int page = requestedPage % screen.mode.pages();
        int column = display.cursor(page) & 0xFF;
        int row = display.cursor(page) >> 8;
        call.workload.add(Workload.CELL * call.get(Reg.CX));
        for (int left = call.get(Reg.CX); left > 0; left--) {
            screen.write(page, column, row, character, attribute);
            column = column + 1 & 0xFF;
            if (column == screen.columns()) {
                column = 0;
                row = row + 1 & 0xFF;
            }
        }
    }

    /** Bit 0 of the options moves the cursor, and bit 1 says that an attribute follows each character. */
    private void printString(int page, int options) {
        int before = display.cursor(page);
        int stride = (options & 2) != 0 ? 2 : 1;
        display.moveCursor(page, call.get(Reg.DX));
        for (int i = 0; i < stride * call.get(Reg.CX); i += stride) {
            int attribute = stride == 2 ? call.read(Reg.ES, Reg.BP, i + 1) : call.get(Reg.BL);
            teletype.print(page, call.read(Reg.ES, Reg.BP, i), attribute);
        }
        if ((options & 1) == 0) {
            display.moveCursor(page, before);
        }
    }
}
