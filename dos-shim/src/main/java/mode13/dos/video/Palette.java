package mode13.dos.video;

import mode13.dos.rom.Call;
import mode13.dos.rom.Rom;
import mode13.emulator.core.Reg;
import mode13.emulator.vga.Dac;
import mode13.emulator.vga.Registers;

/** The colours that each mode starts with, and INT 10h's functions 0Bh and 10h, which change them. */
final class Palette {
    private static final int EGA_COLOURS = 64;
    private static final int BLINK = 0x08;
    private static final int SMALL_PAGES = 0x80;

    private final Dac dac;
    private final byte[] standard = Rom.resource("palette-13h.bin");

    Palette(Dac dac) {
        this.dac = dac;
    }

    void reset(Mode mode) {
        dac.write(Dac.PIXEL_MASK, 0xFF);
        dac.write(Dac.WRITE_INDEX, 0);
        for (int i = 0; i < 3 * (mode == Mode.VGA_256 ? Dac.COLOURS : EGA_COLOURS); i++) {
            dac.write(Dac.DATA, mode == Mode.VGA_256 ? standard[i] : level(mode, i / 3, i % 3));
        }
    }

    /** An EGA colour is the bits rgbRGB. A CGA colour is I-RGB, as the first sixteen of mode 13h. */
    private int level(Mode mode, int colour, int component) {
        return mode.hasCgaColours()
                ? standard[3 * (colour & 7 | colour >> 1 & 8) + component]
                : (colour >> 2 - component & 1) * 42 + (colour >> 5 - component & 1) * 21;
    }

    /** Function 0Bh: the background, or one of the CGA's sets of three colours. */
    static void serveCga(Call call, Registers registers, Mode mode) {
        int value = call.get(Reg.BL);
        int bright = registers.get(Registers.ATTRIBUTES + 1) & 0x10;
        int set = value & 1;
        if (call.get(Reg.BH) == 0) {
            int background = value & 7 | value << 1 & 0x10;
            registers.set(mode.kind == Mode.Kind.TEXT ? Registers.OVERSCAN : Registers.ATTRIBUTES, background);
            bright = value & 0x10;
            set = registers.get(Registers.ATTRIBUTES + 1) & 1;
        }
        for (int colour = 1; mode == Mode.CGA_320 && colour < 4; colour++) {
            registers.set(Registers.ATTRIBUTES + colour, bright | 2 * colour + set);
        }
    }

    /** Function 10h. */
    void serve(Call call, Registers registers) {
        int bl = call.get(Reg.BL);
        switch (call.get(Reg.AL)) {
            case 0x00 -> registers.set(Registers.ATTRIBUTES + (bl & 0x1F), call.get(Reg.BH));
            case 0x01 -> registers.set(Registers.OVERSCAN, call.get(Reg.BH));
            case 0x02 -> {
                for (int i = 0; i <= 16; i++) {
                    registers.set(i < 16 ? Registers.ATTRIBUTES + i : Registers.OVERSCAN, call.read(Reg.ES, Reg.DX, i));
                }
            }
            case 0x03 -> setModeBit(registers, BLINK, bl);
            case 0x07 -> call.set(Reg.BH, registers.get(Registers.ATTRIBUTES + (bl & 0x1F)));
            case 0x08 -> call.set(Reg.BH, registers.get(Registers.OVERSCAN));
            case 0x09 -> {
                for (int i = 0; i <= 16; i++) {
                    call.write(
                            Reg.ES, Reg.DX, i, registers.get(i < 16 ? Registers.ATTRIBUTES + i : Registers.OVERSCAN));
                }
            }
            case 0x13 -> {
                if (bl == 0) {
                    setModeBit(registers, SMALL_PAGES, call.get(Reg.BH));
                } else {
                    int shift = registers.has(Registers.ATTRIBUTE_MODE, SMALL_PAGES) ? 0 : 2;
                    registers.set(Registers.COLOUR_SELECT, call.get(Reg.BH) << shift & 15);
                }
            }
            default -> serveDac(call, bl, call.get(Reg.CX));
        }
    }

    private static void setModeBit(Registers registers, int bit, int on) {
        registers.set(Registers.ATTRIBUTE_MODE, registers.get(Registers.ATTRIBUTE_MODE) & ~bit | (on & 1) * bit);
    }

    private void serveDac(Call call, int first, int count) {
        switch (call.get(Reg.AL)) {
            case 0x10 -> set(first, call.get(Reg.DH), call.get(Reg.CH), call.get(Reg.CL));
            case 0x12 -> {
                call.workload.add(3 * count);
                dac.write(Dac.WRITE_INDEX, first);
                for (int i = 0; i < 3 * count; i++) {
                    dac.write(Dac.DATA, call.read(Reg.ES, Reg.DX, i));
                }
            }
            case 0x15 -> {
                dac.write(Dac.READ_INDEX, first);
                call.set(Reg.DH, dac.read(Dac.DATA));
                call.set(Reg.CH, dac.read(Dac.DATA));
                call.set(Reg.CL, dac.read(Dac.DATA));
            }
            case 0x17 -> {
                call.workload.add(3 * count);
                dac.write(Dac.READ_INDEX, first);
                for (int i = 0; i < 3 * count; i++) {
                    call.write(Reg.ES, Reg.DX, i, dac.read(Dac.DATA));
                }
            }
            case 0x18 -> dac.write(Dac.PIXEL_MASK, first);
            case 0x19 -> call.set(Reg.BX, dac.read(Dac.PIXEL_MASK));
            case 0x1B -> {
                for (int i = 0; i < Math.min(count, Dac.COLOURS); i++) {
                    makeGrey((first + i) % Dac.COLOURS);
                }
            }
            default -> call.missing(VideoBios.VECTOR, Reg.AX);
        }
    }

    private void makeGrey(int colour) {
        dac.write(Dac.READ_INDEX, colour);
        int grey = 77 * dac.read(Dac.DATA) + 151 * dac.read(Dac.DATA) + 28 * dac.read(Dac.DATA) + 128 >> 8;
        set(colour, grey, grey, grey);
    }

    private void set(int colour, int red, int green, int blue) {
        dac.write(Dac.WRITE_INDEX, colour);
        dac.write(Dac.DATA, red);
        dac.write(Dac.DATA, green);
        dac.write(Dac.DATA, blue);
    }
}
