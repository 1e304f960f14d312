package mode13.dos.video;

import mode13.dos.rom.Bda;
import mode13.dos.rom.Call;
import mode13.emulator.core.Memory;
import mode13.emulator.core.Reg;
import mode13.emulator.vga.Planes;
import mode13.emulator.vga.Registers;

/** INT 10h function 11h: loads fonts, and says where they are. */
final class FontCalls {
    private static final int FIT_ROWS = 0x10;

    private final Call call;
    private final Memory memory;
    private final Display display;
    private final Registers registers;

    FontCalls(Call call, Display display, Registers registers) {
        this.call = call;
        this.display = display;
        this.registers = registers;
        memory = call.memory;
    }

    void serve() {
        switch (call.get(Reg.AL)) {
            case 0x00, 0x10 -> loadText(call.get(Reg.ES, Reg.BP), call.get(Reg.DX), call.get(Reg.CX), call.get(Reg.BH));
            case 0x01, 0x11 -> loadText(Fonts.HEIGHT_14, 0, 256, 14);
            case 0x02, 0x12 -> loadText(Fonts.HEIGHT_8, 0, 256, 8);
            case 0x04, 0x14 -> loadText(Fonts.HEIGHT_16, 0, 256, 16);
            case 0x03 -> registers.set(Registers.FONT_SELECT, call.get(Reg.BL));
            case 0x20 -> memory.write32(Fonts.UPPER_HALF_VECTOR, call.get(Reg.ES, Reg.BP));
            case 0x21 -> useForGraphics(call.get(Reg.ES, Reg.BP), call.get(Reg.CX));
            case 0x22 -> useForGraphics(Fonts.HEIGHT_14, 14);
            case 0x23 -> useForGraphics(Fonts.HEIGHT_8, 8);
            case 0x24 -> useForGraphics(Fonts.HEIGHT_16, 16);
            case 0x30 -> describe();
            default -> call.missing(VideoBios.VECTOR, Reg.AX);
        }
    }

    private void loadText(int pointer, int first, int count, int height) {
        if (display.screen().mode.kind == Mode.Kind.TEXT) {
            call.workload.add(256 * height);
            display.loadFont(call.get(Reg.BL), pointer, first, count, height);
            if ((call.get(Reg.AL) & FIT_ROWS) != 0 && height > 0 && height <= Planes.GLYPH_BYTES) {
                display.setRowHeight(height);
            }
        }
    }

    private void useForGraphics(int pointer, int height) {
        int rows =
                switch (call.get(Reg.BL)) {
                    case 0 -> call.get(Reg.DL);
                    case 1 -> 14;
                    case 3 -> 43;
                    default -> 25;
                };
        memory.write32(Fonts.FONT_VECTOR, pointer);
        memory.write16(Bda.CHARACTER_HEIGHT, height);
        memory.write8(Bda.LAST_ROW, rows - 1);
    }

    private void describe() {
        int pointer =
                switch (call.get(Reg.BH)) {
                    case 0 -> memory.read32(Fonts.UPPER_HALF_VECTOR);
                    case 1 -> memory.read32(Fonts.FONT_VECTOR);
                    case 2, 5 -> Fonts.HEIGHT_14;
                    case 3 -> Fonts.HEIGHT_8;
                    case 4 -> Fonts.UPPER_HALF;
                    case 6, 7 -> Fonts.HEIGHT_16;
                    default -> call.get(Reg.ES, Reg.BP);
                };
        call.set(Reg.ES, Reg.BP, pointer);
        call.set(Reg.CX, memory.read16(Bda.CHARACTER_HEIGHT));
        call.set(Reg.DL, memory.read8(Bda.LAST_ROW));
    }
}
