package mode13.emulator.unicorn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.jna.NativeLibrary;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import mode13.emulator.BareMachine;
import mode13.emulator.Machine;
import mode13.emulator.core.Board;
import mode13.emulator.core.Clock;
import mode13.emulator.core.Engine;
import mode13.emulator.core.Hit;
import mode13.emulator.core.Mark;
import mode13.emulator.core.Reg;
import mode13.emulator.jvm.JvmEngine;
import mode13.testing.Nasm;
import mode13.testing.Needs;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnicornEngineTest {
    private static final Function<Board, Engine> JVM = board -> new JvmEngine(board, JvmEngine.Compile.WHEN_HOT);
    /** Every vector counts in DI and goes on at the address in BP. */
    private static final String COUNTING_INTERRUPTS = """
            push es|xor di, di|mov es, di|mov cx, 256|mov eax, 10000000h + handler|rep stosd|pop es|xor di, di
            jmp start|handler: inc di|add sp, 6|jmp bp|start: mov bp, done|
            """;

    @BeforeAll
    static void needUnicorn() {
        Needs.unicorn();
    }

    private static Machine load(String source, Function<Board, Engine> engine) {
        return BareMachine.load(Nasm.assemble(source.replace('|', '\n')), Clock.DEFAULT_CYCLES, engine);
    }

    /** The time of each stop, what it met and the registers there, and at the end the program's segment. */
    private static List<Object> trace(String source, Function<Board, Engine> engine, int mark) {
        List<Object> trace = new ArrayList<>();
        try (Machine machine = load(source + "|done: rdtsc|hlt", engine)) {
            machine.memory.mark(BareMachine.BASE + 0x100, 0x200, mark, true);
            while (machine.clock.now() < 100_000 && machine.ending().isEmpty()) {
                List<Hit> hits = machine.run(100_000);
                trace.add(List.of(
                        machine.clock.now(),
                        hits,
                        Reg.whole().stream().map(machine.cpu::get).toList()));
            }
            assertThat(machine.cpu.isHalted()).isTrue();
            trace.add(ByteBuffer.wrap(machine.memory.peek(BareMachine.BASE, 0x1000)));
        }
        return trace;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                // What makes Unicorn abort, as an instruction and as data behind one.
                "db 0f0h, 38h, 07h",
                "db 0f0h, 0a6h",
                "db 0ffh, 0d8h",
                "db 0ffh, 0e8h",
                "mov word [patch], 9090h|patch: db 0f0h, 0a6h",
                "mov dx, 8000h|xor ax, ax|mov bx, -1|idiv bx",
                "mov edx, 80000000h|xor eax, eax|mov ebx, -1|idiv ebx",
                // What it gets wrong by itself.
                "mov bp, again|again: cmp di, 5|je done|div cx",
                "mov bl, 5|db 0f6h, 0cbh, 2|setz bh",
                "mov cx, 9|again: inc byte [again + 5]|add bl, 0|loop again",
                "mov cx, 9|again: xor byte [again + 4], 3|add bl, [again + 4]|loop again",
                "mov di, 280h|mov cx, 5|rep stosw|rep stosw|mov cl, 9|sub di, 12|repne scasb",
                "push ss|pop ss|inc bx|mov ax, ss|mov ss, ax|inc bx|sti|inc bx",
                "pause|inc bx|db 0f3h|bsr si, bx|lock neg word [280h]",
                "pushf|pop bx|mov di, 280h|mov cx, 3|mov dx, 3dah|rep insb|mov dx, 3c9h|mov cl, 3|rep outsb",
                "fld1|fldz|fstp st3|fxch st2|fistp word [280h]",
                "mov ebx, 12345678h|mov [ebx], ebx|mov ecx, [ebx]|mov esi, [dword 0fffeffffh]",
                "mov word [0fffeh], done|mov [0], cs|retf",
                "pushf|pop ax|or ah, 1|push ax|popf|pushf",
                "mov eax, 1|cpuid|smsw si|int 21h",
                "mov word [280h], 1|mov word [282h], 2|bound di, [280h]"
            })
    void stopsWhereTheJvmEngineDoes(String source) {
        String whole = COUNTING_INTERRUPTS + source;
        for (int mark : new int[] {Mark.BREAK, Mark.WATCH_WRITE, Mark.WATCH_READ}) {
            assertThat(trace(whole, UnicornEngine::new, mark)).isEqualTo(trace(whole, JVM, mark));
        }
    }

    @Test
    void saysHowToInstallAMissingLibrary() {
        assertThatThrownBy(() -> Uc.find("no-such-unicorn"))
                .isInstanceOf(UnicornUnavailable.class)
                .hasMessageContaining("apt install libunicorn2")
                .hasMessageNotContaining("\n");
    }

    @Test
    void keepsItsImitationOfGlibFromOtherLibraries() {
        assertThatThrownBy(() -> NativeLibrary.getProcess().getFunction("g_hash_table_new"))
                .isInstanceOf(UnsatisfiedLinkError.class);
    }

    @Test
    void refusesToRunOnceClosed() {
        UnicornEngine engine = new UnicornEngine(new Board(1));
        engine.close();
        engine.close();
        assertThatThrownBy(engine::step).hasMessageContaining("closed");
    }

    /** Each open Unicorn reserves a gigabyte of addresses. Resident memory would rise and fall with Java's heap. */
    @Test
    void closingFreesNativeMemory() throws IOException {
        assumeTrue(Files.exists(Path.of("/proc/self/status")), "only Linux tells a process's size");
        Board board = new Board(1);
        List<Engine> closed = new ArrayList<>();
        long before = reservedMegabytes();
        for (int i = 0; i < 100; i++) {
            try (UnicornEngine engine = new UnicornEngine(board)) {
                engine.step();
                closed.add(engine);
            }
        }
        assertThat(reservedMegabytes() - before)
                .as("after %d engines", closed.size())
                .isLessThan(5000);
    }

    private static long reservedMegabytes() throws IOException {
        return Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith("VmSize"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024)
                .sum();
    }
}
