package mode13.dos;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import mode13.emulator.Checkpoint;
import mode13.emulator.Devices;
import mode13.emulator.Machine;
import mode13.emulator.keyboard.Key;
import mode13.testing.Requires;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;

/** A run is a pure function of its program and inputs, whatever devices it uses and however it is cut. */
class TimeTravelTest {
    private static final long END = 1_500_000;
    private static final int INPUTS = 120;
    private static final int COUNTS = (Dos.LOAD_SEGMENT << 4) + 0x2000;

    /** Each kind of wait, with timer, keyboard and mouse handlers running. It mixes what it sees into EBP. */
    private static final String SOURCE = """
            %macro mix 1
                movzx eax, word %1
                imul ebp, 33
                add ebp, eax
            %endmacro
            ticks equ 2000h
            keys equ 2002h
            clicks equ 2004h
            reads equ 2006h
                sys 21h, 3508h
                mov [old], bx
                mov [old + 2], es
                mov dx, timer
                sys 21h, 2508h
                push cs
                pop es
                mov cx, 7Fh
                mov dx, mouse
                sys 33h, 0Ch
                outb 43h, 36h
                outb 40h, 0
                outb 40h, 30h
            again:
                mov dx, name
                sys 21h, 3D00h
                mov bx, ax
            read:
                mov cx, 2
                mov dx, 3000h
                sys 21h, 3F00h
                dec ax
                js close
                inc word [reads]
                mix [3000h]
                push bx
                call wait_for_things
                pop bx
                jmp read
            close:
                sys 21h, 3E00h
                mov ax, bp
                and ax, 1
                add al, 12h
                int 10h
                mov dl, 0
                sys 21h, 0100h
                jmp again

            wait_for_things:
                mov dx, 3DAh
            .beam: in al, dx
                test al, 8
                jz .beam
                mov bx, [ticks]
            .key: sys 16h, 100h
                jnz .take
                cmp bx, [ticks]
                je .key
                jmp .time
            .take: sys 16h, 0
                mix ax
                inc word [keys]
            .time: sys 1Ah, 0
                mov si, dx
            .tick: sys 33h, 3
                mov di, cx
                sys 1Ah, 0
                cmp si, dx
                je .tick
                mix di
                mov si, [ticks]
            .port: in al, 64h
                in al, 60h
                cmp si, [ticks]
                je .port
                mix ax
                xor cx, cx
                mov dx, 3000
                sys 15h, 8600h
                in al, 40h
                out 42h, al
                out 61h, al
                in al, 61h
                mix ax
                mov bx, 15
                mov ah, 0Eh
                int 10h
                hlt
                ret
            timer: inc word [cs:ticks]
                jmp far [cs:old]
            mouse: inc word [cs:clicks]
                add [cs:3002h], cx
                retf
            old: dd 0
            name: db 'DATA', 0
            """;

    private static Path folder;
    private static Program program;

    @BeforeContainer
    static void makeFolder() throws IOException {
        folder = Files.createTempDirectory("mode13");
        Files.writeString(folder.resolve("data"), "twelve bytes");
    }

    @AfterContainer
    static void removeFolder() throws IOException {
        Files.delete(folder.resolve("data"));
        Files.delete(folder);
    }

    @Requires(Requires.Tool.NASM)
    @Property(tries = 12, seed = "13", shrinking = ShrinkingMode.OFF)
    void slicesAndCheckpointsAndSkippingChangeNothing(@ForAll long seed) {
        program = program == null ? Pc.program(SOURCE, folder) : program;
        Random random = new Random(seed);
        NavigableMap<Long, Consumer<Devices>> inputs = inputs(random);

        Machine straight = new Pc(program, Pc.CYCLES).machine;
        straight.setSkipsIdleLoops(false);
        run(straight, inputs, END);
        for (int count = 0; count < 4; count++) {
            assertThat(straight.memory.read16(COUNTS + 2 * count))
                    .as("ticks, keys, mouse events and file reads")
                    .isGreaterThan(5);
        }

        Machine cut = new Pc(program, Pc.CYCLES).machine;
        List<Checkpoint> saved = new ArrayList<>(List.of(cut.save(null)));
        int jumpsLeft = 12;
        while (cut.clock.now() < END) {
            run(cut, inputs, Math.min(END, cut.clock.now() + 1 + random.nextInt(1 << random.nextInt(18))));
            if (random.nextInt(10) == 0) {
                saved.add(cut.save(saved.get(saved.size() - 1)));
            } else if (random.nextInt(10) == 0 && jumpsLeft-- > 0) {
                cut.restore(saved.get(random.nextInt(saved.size())));
            }
        }
        assertThat(cut.save(null).sameStateAs(straight.save(null))).isTrue();
    }

    private static NavigableMap<Long, Consumer<Devices>> inputs(Random random) {
        NavigableMap<Long, Consumer<Devices>> inputs = new TreeMap<>();
        for (int i = 0; i < INPUTS; i++) {
            Key key = Key.values()[random.nextInt(Key.values().length)];
            int place = random.nextInt(400);
            inputs.put(
                    1 + random.nextLong(END),
                    switch (i % 3) {
                        case 0 -> devices -> devices.keyboard.press(key);
                        case 1 -> devices -> devices.keyboard.release(key);
                        default -> devices -> devices.mouse.point(place, place / 2, place % 8);
                    });
        }
        return inputs;
    }

    private static void run(Machine machine, NavigableMap<Long, Consumer<Devices>> inputs, long until) {
        inputs.subMap(machine.clock.now(), false, until, true).forEach((time, input) -> {
            machine.run(time);
            input.accept(machine.devices);
        });
        machine.run(until);
        assertThat(machine.ending()).isEmpty();
    }
}
