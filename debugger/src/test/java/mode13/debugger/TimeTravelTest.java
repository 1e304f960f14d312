package mode13.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import mode13.debugger.history.Input;
import mode13.debugger.target.Target;
import mode13.debugger.target.Targets;
import mode13.dos.Dos;
import mode13.emulator.Checkpoint;
import mode13.emulator.Machine;
import mode13.emulator.core.Reg;
import mode13.emulator.jvm.JvmEngine;
import mode13.emulator.keyboard.Key;
import mode13.testing.Nasm;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** However a time is reached, the state is that of a bare machine which ran straight there with the same inputs. */
class TimeTravelTest {
    private static final int CYCLES = 100;
    private static final int MOVES = 40;
    private static final String PROGRAM = """
            org 100h
                    mov ax, 13h
                    int 10h
                    push 0A000h
                    pop es
                    mov ax, 251Ch
                    mov dx, tick
                    int 21h
                    mov ax, 2500h
                    mov dx, fault
                    int 21h
                    mov al, 34h         ; the timer runs at about 290 Hz
                    out 43h, al
                    mov al, 16
                    out 40h, al
                    out 40h, al
                    xor ax, ax
                    int 33h
                    mov ax, 3D00h
                    mov dx, name
                    int 21h
                    mov [handle], ax
            again:  mov ah, 1
                    int 16h
                    jz .no_key
                    mov ah, 0
                    int 16h
                    inc byte [keys]
                    add [sum], ax
                    int 29h
            .no_key:mov ax, 3
                    int 33h
                    add [sum], bx
                    add [sum], cx
                    mov [mouse_y], dx
                    mov ah, 3Fh
                    mov bx, [handle]
                    mov cx, 1
                    mov dx, patched+1
                    int 21h
                    add [read], ax
            patched:mov al, 0
                    add al, [sum]
                    mov cx, 40
                    rep stosb
                    mov cl, 200
            .busy:  add [sum], bp
                    rol word [sum], 1
                    loop .busy
                    test al, 3
                    jnz .divide
                    hlt
            .divide:and al, 7
                    mov ah, 0
                    div al
                    cmp word [ticks], 700
                    jb again
                    int 20h
            tick:   inc word [cs:ticks]
                    iret
            fault:  push bp
                    mov bp, sp
                    add word [bp+2], 2
                    pop bp
                    inc word [faults]
                    iret
            name:   db "DATA.BIN", 0
            handle: dw 0
            sum:    dw 0
            ticks:  dw 0
            faults: dw 0
            read:   dw 0
            mouse_y:dw 0
            keys:   db 0
            """;

    private static Target target;

    /** An input, and the time of the press or edit that it belongs to. */
    private record Planned(long time, Input input, long cause) {}

    private final List<Planned> plan = new ArrayList<>();
    private long furthest;
    private int taps;

    @BeforeAll
    static void assemble(@TempDir Path folder) throws IOException {
        Nasm.require();
        byte[] data = new byte[4000];
        new Random(1).nextBytes(data);
        Files.write(folder.resolve("data.bin"), data);
        target = Targets.open(Files.writeString(folder.resolve("busy.asm"), PROGRAM), "");
    }

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 5));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyWayToATimeFindsTheStateOfAStraightRun(int seed) {
        Random random = new Random(seed);
        try (Bench bench = new Bench(target, hardware(JvmEngine.Compile.WHEN_HOT))) {
            for (int move = 0; move < MOVES; move++) {
                String command = act(bench, random);
                furthest = Math.max(furthest, bench.time());
                Checkpoint state = ((LiveView) bench.debugger.view()).machine().save(null);
                assertThat(state.sameStateAs(straightRun(bench)))
                        .as("after move %d, %s, at time %d", move, command, bench.time())
                        .isTrue();
            }
        }
    }

    @Test
    void theProgramMeetsEveryDevice() {
        try (Bench bench = new Bench(target, hardware(JvmEngine.Compile.WHEN_HOT))) {
            assertThat(bench.type("frame", "key a", "mouse 10 20", "continue")).containsExactly("exited with code 0");
            assertThat(bench.value("word [ticks]")).isGreaterThanOrEqualTo(700);
            assertThat(bench.value("word [faults]")).isPositive();
            assertThat(bench.value("word [read]")).isPositive();
            assertThat(bench.value("word [mouse_y]")).isEqualTo(20);
            assertThat(bench.value("byte [keys]")).isEqualTo(1);
        }
    }

    private static Hardware hardware(JvmEngine.Compile compile) {
        return new Hardware(CYCLES, EngineKind.JVM, compile);
    }

    private String act(Bench bench, Random random) {
        long now = bench.time();
        int n = 1 + random.nextInt(random.nextBoolean() ? 5 : 300);
        String command =
                switch (random.nextInt(16)) {
                    case 0 -> "step " + n;
                    case 1 -> "next";
                    case 2, 3 -> "frame " + (1 + n % 30);
                    case 4 -> "continue " + n + " for 20";
                    case 5, 6 -> "back " + n;
                    case 7 -> "reverse-continue " + n;
                    case 8, 9 -> "goto " + random.nextInt((int) furthest + 20_000);
                    case 10 ->
                        pick(
                                random,
                                "break tick",
                                "break int 0x33",
                                "watch sum 2 if al > 200",
                                "rwatch keys",
                                "delete");
                    case 11 -> "pixel " + n + " 0";
                    case 12, 13 -> {
                        Key key = Key.values()[Key.Q.ordinal() + taps++];
                        plan(now, new Planned(now + 1, new Input.KeyChange(key, true), now + 1));
                        plan.add(new Planned(now + 1 + n * CYCLES, new Input.KeyChange(key, false), now + 1));
                        yield "key " + key + " " + n;
                    }
                    case 14 -> {
                        plan(now, new Planned(now + 1, new Input.MouseChange(n, n / 2, n % 4), now + 1));
                        yield "mouse " + n + " " + n / 2 + " " + n % 4;
                    }
                    default -> {
                        plan(now, new Planned(now, new Input.RegisterEdit(Reg.EDI, n), now));
                        yield "set edi = " + n;
                    }
                };
        bench.type(command);
        return command;
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private void plan(long now, Planned planned) {
        if (now < furthest) {
            plan.removeIf(each -> each.cause > now);
            furthest = now;
        }
        plan.add(planned);
    }

    private Checkpoint straightRun(Bench bench) {
        try (Machine machine = hardware(JvmEngine.Compile.NEVER).build()) {
            Dos.boot(machine, target.program(), bench);
            plan.sort(Comparator.comparingLong(Planned::time));
            for (Planned planned : plan) {
                if (planned.time <= bench.time()) {
                    machine.run(planned.time);
                    planned.input.applyTo(machine);
                    machine.run(planned.time);
                }
            }
            machine.run(bench.time());
            return machine.save(null);
        }
    }
}
