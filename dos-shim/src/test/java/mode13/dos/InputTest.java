package mode13.dos;

import static org.assertj.core.api.Assertions.assertThat;

import mode13.emulator.keyboard.Key;
import mode13.emulator.mouse.Mouse;
import org.junit.jupiter.api.Test;

class InputTest {
    @Test
    void theBiosTranslatesKeys() {
        Pc pc = Pc.start("again: sys 16h, 0\nshow ax\njmp again").type(Key.A, Key.ESC, Key.UP, Key.F1);
        pc.machine.devices.keyboard.press(Key.SHIFT);
        pc.type(Key.A, Key.DIGIT1, Key.F1).machine.devices.keyboard.release(Key.SHIFT);
        pc.type(Key.CAPS, Key.Q, Key.DIGIT1).machine.devices.keyboard.press(Key.CTRL);
        assertThat(pc.type(Key.C).shown()).isEqualTo("1E61 011B 4800 3B00 1E41 0221 5400 1051 0231 2E03");
    }

    @Test
    void peekingLeavesTheKeyAndTurnsInterruptsOn() {
        Pc pc = Pc.start("cli\nagain: sys 16h, 100h\njz again\nshow ax\nsys 16h, 0\nshow ax");
        assertThat(pc.frames(2).shown()).isEmpty();
        assertThat(pc.type(Key.SPACE).finish().shown()).isEqualTo("3920 3920");
    }

    @Test
    void port60hRepeatsItsLastByte() {
        Pc pc = Pc.start("again: hlt\nin al, 60h\nshow ax\nin al, 60h\nshow ax\njmp again");
        assertThat(pc.frames(4).shown()).isEqualTo("0000 0000");
        pc.machine.devices.keyboard.press(Key.ESC);
        assertThat(pc.frames(1).shown()).isEqualTo("0000 0000 0001 0001");
    }

    @Test
    void aHookSeesEveryScanCodeAndCanChain() {
        Pc pc = Pc.start("""
                sys 21h, 3509h
                mov [old], bx
                mov [old + 2], es
                mov dx, handler
                sys 21h, 2509h
                again: sys 21h, 0100h
                jmp again
                handler: push ax
                in al, 60h
                mov ah, 0
                show ax
                pop ax
                jmp far [cs:old]
                old: dd 0
                """).frames(1).type(Key.O, Key.K);
        assertThat(pc.shown()).isEqualTo("0018 0098 0025 00A5");
        assertThat(pc.printed).hasToString("ok");
    }

    @Test
    void dosGivesAnArrowAsTwoCharacters() {
        Pc pc = Pc.start("again: sys 21h, 0800h\nshow ax\njmp again").type(Key.LEFT);
        assertThat(pc.shown()).isEqualTo("0800 084B");
    }

    @Test
    void dosReadsAnEditedLineAfterAFlush() {
        Pc pc = Pc.start("""
                mov cx, 'x'
                sys 16h, 0500h
                mov dx, line
                sys 21h, 0C0Ah
                show [line + 1]
                show [line + 3]
                ret
                line: db 3, 0, 0, 0, 0
                """);
        pc.frames(1).type(Key.A, Key.B, Key.BACKSPACE).type(Key.C, Key.D, Key.ENTER);
        assertThat(pc.finish().shown()).isEqualTo("6102 0D63");
        assertThat(pc.row(0)).isEqualTo("ac");
    }

    @Test
    void aDamagedKeyBufferStillRunsEmpty() {
        Pc pc = Pc.start("mov word [fs:41Ch], 0FFFFh\nmov byte [800h], 9\nmov dx, 800h\nsys 21h, 0A00h");
        assertThat(pc.frames(1).type(Key.A, Key.ENTER).finish().printed).hasToString("a\r");
    }

    @Test
    void standardInputIsReadInPieces() {
        Pc pc = Pc.start("again: mov cx, 3\nmov dx, 800h\nsys 21h, 3F00h\nshow ax\nshow [800h]\njmp again");
        assertThat(pc.type(Key.A, Key.B, Key.ENTER).shown()).isEqualTo("0003 6261 0001 620A");
    }

    @Test
    void theMouseCoversTheProgramsRange() {
        Pc pc = Pc.start("""
                sys 10h, 13h
                sys 33h, 0
                show ax
                call tell
                sys 16h, 0
                call tell
                xor bx, bx
                sys 33h, 5
                show bx
                mov cx, 100
                mov dx, 419
                sys 33h, 7
                sys 16h, 0
                tell: sys 33h, 3
                show bx
                show cx
                show dx
                ret
                """).frames(1);
        Mouse mouse = pc.machine.devices.mouse;
        mouse.point(1, 1, Mouse.LEFT);
        mouse.point(319, 199, Mouse.RIGHT);
        pc.type(Key.A);
        mouse.point(7, -5, 0);
        assertThat(pc.type(Key.A).finish().shown()).isEqualTo("FFFF 0000 0140 0064 0002 027E 00C7 0001 0000 006B 0000");
    }

    @Test
    void aMouseHandlerGetsTheEventsThatItAskedFor() {
        Pc pc = Pc.start("""
                sys 10h, 13h
                mov cx, 2
                mov dx, handler
                sys 33h, 0Ch
                sys 16h, 0
                show cx
                ret
                handler: show ax
                show cx
                retf
                """).frames(1);
        for (int buttons : new int[] {0, Mouse.LEFT, 0, Mouse.LEFT}) {
            pc.machine.devices.mouse.point(16, 0, buttons);
            pc.frames(1);
        }
        assertThat(pc.type(Key.A).finish().shown()).isEqualTo("0002 0020 0002 0020 0002");
    }
}
