package mode13.dos;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import mode13.dos.rom.Rom;
import mode13.emulator.core.Hit;
import mode13.emulator.core.Mark;
import mode13.emulator.core.Reg;
import mode13.emulator.vga.Picture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VideoBiosTest {
    private static final byte[] SMALL_FONT = Rom.resource("font-8x8.bin");
    private static final byte[] TALL_FONT = Rom.resource("font-8x16.bin");

    private static byte[] glyph(byte[] font, char character) {
        int height = font.length / 256;
        return Arrays.copyOfRange(font, character * height, (character + 1) * height);
    }

    /** Which pixels of a cell have a colour, a byte for each line. */
    private static byte[] cell(Picture picture, int left, int top, int height, int rgb) {
        byte[] lines = new byte[height];
        for (int i = 0; i < 8 * height; i++) {
            lines[i / 8] |= (byte) (picture.rgb(left + i % 8, top + i / 8) == rgb ? 0x80 >> i % 8 : 0);
        }
        return lines;
    }

    @ParameterizedTest
    @CsvSource({
        "01, 28, 640, 400", "03, 50, 640, 400", "04, 28, 320, 200", "06, 50, 640, 400", "07, 50, 640, 400",
        "0D, 28, 320, 200", "0E, 50, 640, 400", "10, 50, 640, 350", "12, 50, 640, 480", "13, 28, 320, 200"
    })
    void setsAModeAndLeavesAxAlone(String mode, String columns, int width, int height) {
        Pc pc = Pc.run("sys 10h, 0" + mode + "h\nshow ax\nsys 10h, 0F00h\nshow ax");
        assertThat(pc.shown()).isEqualTo("00" + mode + " " + columns + mode);
        assertThat(List.of(pc.picture().width(), pc.picture().height())).containsExactly(width, height);
    }

    @ParameterizedTest
    @CsvSource({"04, 3, 1", "06, 1, 2", "0D, 15, 1", "0E, 15, 2", "11, 1, 1", "12, 15, 1", "13, 15, 1"})
    void plotsAndReadsAWhitePixel(String mode, int white, int tall) {
        Pc pc = Pc.run("""
                sys 10h, 0%sh
                mov cx, 101
                mov dx, 51
                sys 10h, 0C00h + %d
                sys 10h, 0D00h
                show ax
                inc cx
                sys 10h, 0D00h
                show ax
                """.formatted(mode, white));
        assertThat(pc.shown()).isEqualTo("0D%02X 0D00".formatted(white));
        assertThat(pc.picture().rgb(101, 51 * tall)).isEqualTo(0xFFFFFF);
        assertThat(pc.picture().rgb(102, 51 * tall)).isZero();
    }

    @Test
    void aPixelPastTheScreenWrapsInMode13hAndIsLostInMode12h() {
        String plot = "\nmov cx, 256\nmov dx, %d\nsys 10h, 0C0Fh";
        assertThat(Pc.run("sys 10h, 13h" + plot.formatted(204)).picture().index(0, 0))
                .isEqualTo(15);
        assertThat(Pc.run("sys 10h, 12h" + plot.formatted(819)).picture().pixels())
                .containsOnly(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"04", "0D", "13"})
    void theLastCellScrollsAGraphicsScreen(String mode) {
        Pc pc = Pc.run("""
                sys 10h, 0%sh
                mov dx, 24 * 256 + 39
                sys 10h, 0200h
                mov bl, 15
                sys 10h, 0E00h + 'R'
                sys 10h, 0300h
                show dx
                mov dx, 23 * 256 + 39
                sys 10h, 0200h
                sys 10h, 0800h
                show ax
                """.formatted(mode));
        assertThat(pc.shown()).isEqualTo("1800 0052");
        assertThat(cell(pc.picture(), 312, 184, 8, 0xFFFFFF)).isEqualTo(glyph(SMALL_FONT, 'R'));
        assertThat(cell(pc.picture(), 312, 192, 8, 0)).containsOnly(0xFF);
        assertThat(pc.printed).isEmpty();
    }

    @Test
    void theTeletypeObeysControlCharacters() {
        Pc pc = Pc.run("""
                mov si, text
                again: lodsb
                mov ah, 0Eh
                int 10h
                cmp al, '.'
                jne again
                ret
                text: db 'abc', 8, 'X', 7, 9, 'd', 13, 'Y', 10, 0DBh, '.'
                """);
        assertThat(pc.row(0)).isEqualTo("YbX     d");
        assertThat(pc.row(1)).isEqualTo(" \u00DB.");
        assertThat(pc.printed).hasToString("abc\bX\7\td\rY\n█.");
    }

    @Test
    void textHasAttributesAndABlinkingCursor() {
        Pc pc = Pc.start("mov bl, 9Eh\nmov cx, 2\nsys 10h, 0900h + 'A'\njmp $").frames(1);
        assertThat(cell(pc.picture(), 8, 0, 16, 0xFFFF55)).isEqualTo(glyph(TALL_FONT, 'A'));
        assertThat(pc.picture().rgb(8, 0)).isEqualTo(0x0000AA);
        assertThat(pc.picture().rgb(0, 14)).isEqualTo(0xFFFF55);
        assertThat(pc.frames(8).picture().rgb(0, 14)).isEqualTo(0x0000AA);
        assertThat(cell(pc.frames(8).picture(), 8, 0, 16, 0xFFFF55)).containsOnly(0);
    }

    @Test
    void printsAStringAndScrollsAWindow() {
        Pc pc = Pc.run("""
                mov bp, text
                mov cx, 4
                mov dx, 0102h
                mov bl, 7
                sys 10h, 1300h
                sys 10h, 0300h
                show dx
                mov cx, 0003h
                mov dx, 0504h
                mov bh, 7
                sys 10h, 0702h
                ret
                text: db 'wxyz'
                """);
        assertThat(pc.shown()).isEqualTo("0000");
        assertThat(pc.row(1)).isEqualTo("  w  z");
        assertThat(pc.row(3)).isEqualTo("   xy");
    }

    @Test
    void loadsTextFonts() {
        Pc pc = Pc.run("""
                sys 10h, 1112h
                mov bp, box
                mov bx, 0800h
                mov cx, 1
                mov dx, 'B'
                sys 10h, 1100h
                sys 10h, 1130h
                show dx
                sys 10h, 0E00h + 'A'
                sys 10h, 0E00h + 'B'
                ret
                box: db 1, 2, 3, 4, 5, 6, 7, 8
                """);
        assertThat(pc.shown()).isEqualTo("0031");
        assertThat(cell(pc.picture(), 0, 0, 8, 0xAAAAAA)).isEqualTo(glyph(SMALL_FONT, 'A'));
        assertThat(cell(pc.picture(), 8, 0, 8, 0xAAAAAA)).containsExactly(1, 2, 3, 4, 5, 6, 7, 8);
    }

    @Test
    void theFontsAreWhereIntrosLook() {
        Pc pc = Pc.run("mov bh, 6\nsys 10h, 1130h\nshow es\nshow bp\nmov byte [es:bp], 1");
        assertThat(pc.shown()).isEqualTo("C000 1700");
        assertThat(pc.machine.memory.peek(0xC1700, 4096)).isEqualTo(TALL_FONT);
        assertThat(pc.machine.memory.peek(0xFFA6E, 1024)).isEqualTo(Arrays.copyOf(SMALL_FONT, 1024));
    }

    @Test
    void setsAndReadsColours() {
        Pc pc = Pc.run("""
                sys 10h, 13h
                mov bx, 254
                mov cx, 2
                mov dx, colours
                sys 10h, 1012h
                inc bx
                sys 10h, 1015h
                show cx
                mov bx, 12
                mov cx, 1
                sys 10h, 101Bh
                ret
                colours: db 1, 2, 3, 4, 5, 6
                """);
        byte[] expected = Rom.resource("palette-13h.bin");
        System.arraycopy(new byte[] {1, 2, 3, 4, 5, 6}, 0, expected, 3 * 254, 6);
        Arrays.fill(expected, 3 * 12, 3 * 13, (byte) 0x22);
        assertThat(pc.shown()).isEqualTo("0506");
        assertThat(pc.machine.devices.vga.dac.values()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"13h, 0", "93h, 9"})
    void bit7KeepsThePicture(String mode, int colour) {
        Pc pc = Pc.run("sys 10h, 13h\nxor cx, cx\ncwd\nsys 10h, 0C09h\nsys 10h, " + mode);
        assertThat(pc.picture().index(0, 0)).isEqualTo(colour);
    }

    @Test
    void aCallCostsOneTickUntilTheProgramDoesNothingElse() {
        String source = "xor bp, bp\nagain: sys 10h, 13h\ninc bp\njmp again";
        Pc pc = Pc.start(source);
        pc.machine.run(1 + 100 * 6);
        assertThat(pc.get(Reg.BP)).isEqualTo(100);
        pc.machine.run(20 << 16);
        assertThat(pc.get(Reg.BP)).isBetween(275, 276);

        Pc unskipped = Pc.start(source);
        unskipped.machine.setSkipsIdleLoops(false);
        unskipped.machine.run(20 << 16);
        assertThat(pc.machine.save(null).sameStateAs(unskipped.machine.save(null)))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"12h", "13h"})
    void watchpointsSeeClearingAndScrolling(String mode) {
        Pc pc = Pc.start("sys 10h, " + mode + "\nxor cx, cx\nmov dx, 1827h\nsys 10h, 0601h\njmp $");
        pc.machine.memory.mark(0xA0005, 1, Mark.WATCH_WRITE, true);
        assertThat(pc.machine.run(1000)).containsExactly(new Hit(Hit.Kind.WRITE, 0xA0005));
        assertThat(pc.machine.run(1000)).containsExactly(new Hit(Hit.Kind.WRITE, 0xA0005));
        assertThat(Dos.isFirmware(pc.machine.cpu.pc())).isTrue();
        assertThat(pc.machine.run(1000)).isEmpty();
    }
}
