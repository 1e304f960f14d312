package mode13.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PixelTest {
    /** It mostly waits, and writes the same colour to one of 64 pixels in each frame. */
    private static final String SLOW_PAINTER = """
                    mov ax, 13h
            mode:   int 10h
                    push 0A000h
                    pop es
                    mov dx, 3DAh
            frame:  in al, dx
                    test al, 8
                    jnz frame
            .wait:  in al, dx
                    test al, 8
                    jz .wait
                    inc bx
                    mov di, bx
                    and di, 63
            paint:  mov byte [es:di], 5
                    cmp bx, 3000
                    jne frame
            once:   mov byte [es:100], 9
                    jmp frame
            """;

    @Test
    void namesTheLastWriteEvenIfItChangedNothing() {
        Bench bench = Bench.of(SLOW_PAINTER);
        bench.type("frame 6000");
        long now = bench.time();
        PixelOrigin pixel = bench.debugger.go().pixel(7, 0);
        assertThat(pixel.colour()).isEqualTo(5);
        assertThat(bench.time()).isEqualTo(now);
        bench.type("goto " + pixel.writer().orElseThrow().time());
        assertThat(bench.place()).isEqualTo("paint");
        assertThat(bench.value("bx")).isEqualTo(93 * 64 + 7);
    }

    @Test
    void looksOnlyAtThePastThatStillHolds() {
        Bench bench = Bench.of(SLOW_PAINTER);
        bench.type("frame 6000");
        assertThat(bench.type("pixel 100 0").get(0)).contains("colour 9", "mov byte [es:0x64], 9");
        long written = bench.debugger.go().pixel(100, 0).writer().orElseThrow().time();
        assertThat(bench.type("goto " + written, "pixel 100 0").get(0)).contains("colour 0", "(int 0x10)");
        assertThat(bench.type("back 99", "set bx = 3001", "frame 500", "pixel 100 0")
                        .get(0))
                .contains("(int 0x10)");
    }

    @Test
    void tellsPixelsThatShareAnAddressApart() {
        String masked = """
                mov ax, %s
                int 10h
                push 0A000h
                pop es
                mov dx, 3C4h
                mov ax, 0604h
                out dx, ax
                mov dx, %s
                mov ax, %s
                out dx, ax
                mov byte [es:0], 3
                mov ax, %s
                out dx, ax
                mov byte [es:0], 4
                jmp $
                """;
        String modeX = masked.formatted("13h", "3C4h", "0102h", "0202h");
        String sixteenColours = masked.formatted("0Dh", "3CEh", "8008h", "4008h");
        for (String source : List.of(modeX, sixteenColours)) {
            Bench bench = Bench.of(source);
            assertThat(bench.type("frame", "pixel 0 0").get(0)).contains("(mov byte [es:0], 3)");
            assertThat(bench.type("pixel 1 0").get(0)).contains("(mov byte [es:0], 4)");
        }
    }

    @Test
    void namesAnEdit() {
        Bench bench = Bench.of(SLOW_PAINTER);
        assertThat(bench.type("frame 2", "set byte [a000:0140] = 4", "frame", "pixel 0 1")
                        .get(0))
                .contains("colour 4 (#aa0000)", "an edit in the debugger");
    }
}
