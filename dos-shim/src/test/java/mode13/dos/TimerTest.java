package mode13.dos;

import static org.assertj.core.api.Assertions.assertThat;

import mode13.emulator.core.Reg;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimerTest {
    private static final String IDLE = "\nidle: hlt\njmp idle\n";
    private static final String ACKNOWLEDGE = "inc bp\nmov al, 20h\nout 20h, al\niret";

    /** How often a handler, which counts in BP, runs in a second. */
    private static int calls(int vector, String setUp, String handler) {
        String source = "xor bp, bp\nmov dx, handler\nsys 21h, 2500h + " + vector + "\n" + setUp + IDLE;
        return Pc.start(source + "handler: " + handler).frames(70).get(Reg.BP);
    }

    @Test
    void theUserTickComes18TimesASecond() {
        assertThat(calls(0x1C, "", "inc bp\niret")).isEqualTo(18);
    }

    @ParameterizedTest
    @CsvSource({
        "'outb 43h, 36h\noutb 40h, 0A9h\noutb 40h, 4', 1000",
        "'outb 43h, 24h\noutb 40h, 10h', 291",
        // Without a control word, the count waits for the period in hand to end.
        "'outb 40h, 0A9h\noutb 40h, 4', 946",
        "'outb 43h, 30h\noutb 40h, 0\noutb 40h, 1', 1",
        "'outb 21h, 1', 0",
        "cli, 0"
    })
    void theTimerCanBeProgrammed(String setUp, int calls) {
        assertThat(calls(8, setUp, ACKNOWLEDGE)).isEqualTo(calls);
    }

    @Test
    void aHandlerMustEndItsInterruptUnlessThePicDoes() {
        assertThat(calls(8, "", "inc bp\niret")).isEqualTo(1);
        assertThat(calls(8, "", "inc bp\noutb 20h, 60h\niret")).isEqualTo(18);
        String autoEnd = "outb 20h, 13h\noutb 21h, 50h\noutb 21h, 3";
        assertThat(calls(0x50, autoEnd, "inc bp\niret")).isEqualTo(18);
    }

    @Test
    void aHookCanChainToTheBios() {
        Pc pc = Pc.run("""
                sys 21h, 3508h
                mov [old], bx
                mov [old + 2], es
                mov dx, handler
                sys 21h, 2508h
                sys 1Ah, 0
                mov si, dx
                xor bp, bp
                times 5 hlt
                sys 1Ah, 0
                sub dx, si
                show bp
                show dx
                ret
                handler: inc bp
                jmp far [cs:old]
                old: dd 0
                """);
        assertThat(pc.shown()).isEqualTo("0005 0005");
    }

    @Test
    void theCounterRunsDownAndLatches() {
        Pc pc = Pc.run("""
                outb 43h, 34h
                outb 40h, 0
                outb 40h, 80h
                mov cx, 997
                loop $
                outb 43h, 0
                mov cx, 500
                loop $
                in al, 40h
                mov ah, al
                in al, 40h
                xchg al, ah
                show ax
                """);
        // 1,001 instructions are as many microseconds here.
        assertThat(0x8000 - Integer.parseInt(pc.shown(), 16)).isBetween(1194, 1195);
    }

    @Test
    void theClocksStartAtNoonAndFollowEmulatedTime() {
        Pc pc = Pc.run("""
                mov cx, 2500000 >> 16
                mov dx, 2500000 & 0FFFFh
                sys 15h, 8600h
                sys 21h, 2C00h
                show cx
                show dx
                sys 21h, 2A00h
                show cx
                show dx
                sys 1Ah, 0200h
                show cx
                show dx
                outb 70h, 4
                in al, 71h
                show ax
                """);
        assertThat(pc.shown()).isEqualTo("0C00 022F 07D0 0101 1200 0200 0212");
    }

    @ParameterizedTest
    @CsvSource({
        "'sys 16h, 0', true",
        "'again: sys 16h, 100h\njz again', true",
        "'again: sys 21h, 0B00h\njmp again', true",
        "'cli\nhlt', true",
        "'outb 21h, 1\nhlt', true",
        "'again: hlt\njmp again', true",
        "'again: hlt\nin al, 60h\ndec al\njnz again', true",
        "'again: hlt\nloop again', false",
        "'again: hlt\ncmp word [fs:46Ch], 99\njb again', false",
        "'again: sys 1Ah, 0\njmp again', false",
        "'mov cx, 100\nsys 15h, 8600h', false",
        "'mov dx, tick\nsys 21h, 251Ch\nsys 16h, 0\ntick: iret', false"
    })
    void knowsAWaitThatOnlyTheUserCanEnd(String source, boolean stuck) {
        Pc pc = Pc.start(source).frames(10);
        assertThat(pc.machine.ending()).isEmpty();
        assertThat(pc.machine.isStuck()).isEqualTo(stuck);
    }
}
