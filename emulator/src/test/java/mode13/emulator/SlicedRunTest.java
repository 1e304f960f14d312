package mode13.emulator;

import static mode13.emulator.BareMachine.assertSameState;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import mode13.emulator.core.Hit;
import mode13.emulator.core.Mark;
import mode13.emulator.core.Reg;
import mode13.emulator.jvm.JvmEngine.Compile;
import mode13.testing.Nasm;
import mode13.testing.Requires;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

/** Nothing visible may depend on what was compiled, what was skipped, or where a run was cut. */
class SlicedRunTest {
    private static final long LENGTH = 400_000;
    private static final int SLOW_CYCLES = 3000;

    /** A frame loop with calls, REPs, the x87, a patched operand, a flipped opcode and a wait for the beam. */
    private static final String INTRO = """
            frame:  push 0A000h
                    pop es
                    xor byte [.mix], 30h
                    mov [.phase + 1], bp
                    mov cx, 400
            .pixel: mov ax, cx
            .phase: add ax, strict word 0
            .mix:   add al, dl
                    call wave
                    stosb
                    loop .pixel
                    mov cx, 700
                    lea si, [di - 333]
                    es rep movsw
                    mov cl, 90
                    repne scasb
                    mov dx, 3DAh
            .shown: in al, dx
                    test al, 8
                    jz .shown
            .blank: in al, dx
                    and al, 8
                    jnz .blank
                    inc bp
                    jmp frame
            wave:   push ax
                    mov bx, sp
                    fild word [bx]
                    fsin
                    fimul word [bx]
                    fistp word [bx]
                    pop dx
                    adc al, dl
                    ret
            """;

    @Requires(Requires.Tool.NASM)
    @Property(tries = 30, seed = "13", shrinking = ShrinkingMode.OFF)
    void anIntroEndsAlikeHoweverItIsRun(@ForAll long seed, @ForAll Compile policy, @ForAll boolean skips) {
        byte[] program = Nasm.assemble(INTRO);
        Machine uncut = new BareMachine(program, Compile.NEVER, SLOW_CYCLES).machine;
        uncut.setSkipsIdleLoops(false);
        uncut.run(LENGTH);

        BareMachine cut = new BareMachine(program, policy, SLOW_CYCLES);
        cut.machine.setSkipsIdleLoops(skips);
        cut.runInSlices(LENGTH, new Random(seed));

        assertSameState(cut.machine, uncut);
    }

    @Requires(Requires.Tool.NASM)
    @Property(tries = 40, seed = "13", shrinking = ShrinkingMode.OFF)
    void skippingAWaitForTheBeamChangesNothing(
            @ForAll long seed,
            @ForAll @IntRange(min = 50, max = 20_000) int cycles,
            @ForAll @IntRange(min = 1, max = 9) int bits) {
        byte[] program = Nasm.assemble("""
                        mov dx, 3DAh
                on:     in al, dx
                        test al, %d
                        jz on
                        rol bx, 1
                off:    in al, dx
                        nop
                        test al, %1$d
                        jnz off
                        rdtsc
                        add bx, ax
                        jmp on - 3
                """.formatted(bits));
        Machine plain = new BareMachine(program, Compile.WHEN_HOT, cycles).machine;
        plain.setSkipsIdleLoops(false);
        BareMachine skipping = new BareMachine(program, Compile.WHEN_HOT, cycles);
        Random random = new Random(seed);
        for (int i = 0; i < 12; i++) {
            long end = plain.clock.now() + 1 + random.nextInt(12 * cycles);
            plain.run(end);
            skipping.machine.run(end);
            assertSameState(skipping.machine, plain);
        }
    }

    @Property(tries = 150, seed = "13", shrinking = ShrinkingMode.OFF)
    void randomBytesStopAtTheSamePlacesCompiledAndInterpreted(@ForAll long seed) {
        assertThat(stops(seed, Compile.ALWAYS)).isEqualTo(stops(seed, Compile.NEVER));
    }

    /** Runs random bytes in a loop, with conditional breakpoints and with watchpoints, and lists what happened. */
    private static List<Object> stops(long seed, Compile policy) {
        Random random = new Random(seed);
        byte[] program = new byte[42];
        random.nextBytes(program);
        program[40] = (byte) 0xEB;
        program[41] = (byte) -42;
        Machine machine = new BareMachine(program, policy, SLOW_CYCLES).machine;
        machine.memory.mark(BareMachine.BASE + 0xFFF0 + random.nextInt(16), 1, Mark.WATCH_WRITE, true);
        machine.memory.mark(BareMachine.BASE + random.nextInt(8), 1, Mark.WATCH_READ, random.nextBoolean());
        for (int i = 0; i < 6; i++) {
            machine.memory.mark(BareMachine.BASE + 0x100 + random.nextInt(42), 1, Mark.BREAK, true);
        }
        List<Object> stops = new ArrayList<>();
        while (machine.clock.now() < 150 && machine.ending().isEmpty()) {
            stops.add(machine.run(
                    150, hits -> machine.cpu.get(Reg.AX) % 3 != 0 || hits.get(0).kind() != Hit.Kind.EXECUTE));
            stops.add(List.of(machine.clock.now(), machine.cpu.pc(), machine.cpu.flags()));
            stops.add(Arrays.toString(Arrays.copyOf(machine.cpu.slots, 14)));
        }
        stops.add(Arrays.hashCode(machine.memory.ram));
        return stops;
    }
}
