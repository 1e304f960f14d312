package mode13.emulator.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import mode13.emulator.BareMachine;
import mode13.emulator.Checkpoint;
import mode13.emulator.Machine;
import mode13.emulator.core.Reg;
import mode13.emulator.jvm.JvmEngine.Compile;
import org.junit.jupiter.api.Test;

class SelfModifyingCodeTest {
    @Test
    void theNextInstructionSeesItsNewImmediate() {
        Machine machine = BareMachine.run("""
                        mov cx, 3000
                again:  mov [next + 1], cx
                next:   add ax, strict word 0
                        loop again
                """);
        assertThat(machine.cpu.get(Reg.AX)).isEqualTo(3000 * 3001 / 2 & 0xFFFF);
    }

    @Test
    void patchedDisplacementsAndJumpsFollowTheirBytes() {
        Machine machine = BareMachine.run("""
                        mov cx, 4000
                        mov bx, table + 2
                again:  mov dl, cl
                        and dl, 3
                        mov [hop + 1], dl
                        sub dl, 2
                        mov [get + 2], dl
                get:    add al, [byte bx + 1]
                        adc ah, 0
                hop:    jmp short $ + 2
                        inc si
                        inc si
                        inc si
                        loop again
                """, "table: db 1, 2, 4, 8");
        assertThat(machine.cpu.get(Reg.AX)).isEqualTo(15_000);
        assertThat(machine.cpu.get(Reg.SI)).isEqualTo(6000);
    }

    @Test
    void aRepThatOverwritesCompiledCodeIsSeen() {
        Machine machine = BareMachine.run("""
                        call body
                        mov di, body.op
                        mov cx, 40
                        mov al, 4Bh
                        rep stosb
                        call body
                """, "body: mov cx, 1000\n.op: times 40 inc bx\nloop .op\nret");
        assertThat(machine.cpu.get(Reg.BX)).isZero();
    }

    @Test
    void aRepThatOverwritesItselfEndsThereHoweverItIsRun() {
        Machine machine = BareMachine.run("mov di, 40h\nmov cx, 1000\nmov al, 0F4h\nrep stosb");
        assertThat(machine.cpu.get(Reg.DI)).isEqualTo(0x109);
    }

    @Test
    void aVariableBetweenInstructionsCostsNoCompilation() {
        assertThat(regionsAfter("again: inc word [v]\njmp over\nv: dw 0\nover: jmp again"))
                .isEqualTo(1);
    }

    @Test
    void aFlippedOpcodeTakesItsOldRegionUpAgain() {
        assertThat(regionsAfter("frame: xor byte [op], 30h\nmov cx, 9000\nop: add al, cl\nloop op\njmp frame"))
                .isBetween(2, 6);
    }

    @Test
    void codeThatNeverSettlesStopsBeingCompiled() {
        String source = """
                frame:  add word [op], 8
                        and word [op], 0738h
                        or byte [op + 1], 0C0h
                        mov cx, 400
                op:     add al, al
                        inc bx
                        loop op
                        jmp frame
                """;
        assertThat(regionsAfter(source)).isLessThan(40);
    }

    @Test
    void codeThatIsRewrittenNowAndThenGoesOnBeingCompiled() {
        // Each frame gives the two opcodes the next of their 64 pairs of operations.
        String source = """
                frame:  add word [op], 8
                        test byte [op], 40h
                        jz same
                        sub byte [op], 40h
                        add byte [op + 2], 8
                same:   xor cx, cx
                op:     add al, bl
                        add ah, bl
                        loop op
                        jmp frame
                """;
        BareMachine bare = new BareMachine(source, Compile.WHEN_HOT);
        bare.machine.run(50L * 3 * 0x10000);
        int op = BareMachine.BASE + 0x118;
        assertThat(bare.engine.compiled())
                .anyMatch(region -> region.isCurrent(bare.machine.memory) && region.signature.covers(op));
    }

    @Test
    void restoringACheckpointBringsTheOldCodeBack() {
        String source = "top: mov cx, 9000\nop: inc ax\nloop op\nmov byte [op], 43h\njmp top";
        Machine machine = new BareMachine(source, Compile.WHEN_HOT).machine;
        Checkpoint start = machine.save(null);
        machine.run(100_000);
        machine.restore(start);
        machine.run(100_000);
        assertThat(machine.cpu.get(Reg.AX)).isEqualTo(9000);
    }

    private static int regionsAfter(String source) {
        BareMachine bare = new BareMachine(source, Compile.WHEN_HOT);
        bare.machine.run(20_000_000);
        return bare.engine.compiled().size();
    }
}
