package mode13.dos;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import mode13.dos.rom.Rom;
import mode13.emulator.Ending;
import mode13.emulator.Machine;
import mode13.emulator.core.Hit;
import mode13.emulator.core.Mark;
import mode13.emulator.core.Reg;
import mode13.emulator.jvm.JvmEngine;
import mode13.emulator.jvm.JvmEngine.Compile;
import org.junit.jupiter.api.Test;

/** Compiled code calls services without leaving, so it must notice all that one can do. */
class CompiledCallsTest {
    private static final long END = 400_000;
    private static final int ENTRY = (Dos.LOAD_SEGMENT << 4) + 0x100;
    private static final String PLOT = """
                    sys 10h, 13h
                    xor cx, cx
            again:  mov ah, 0Ch
                    int 10h
                    inc ax
                    loop again
            """;

    private final List<Hit> hits = new ArrayList<>();
    private JvmEngine engine;

    @Test
    void aLoopAroundACallIsOneRegion() {
        run(PLOT, machine -> {});
        assertThat(engine.compiled()).anyMatch(region -> region.ticksRun() > END * 9 / 10);
    }

    @Test
    void aWatchpointStopsTheServiceThatWrites() {
        run(PLOT, machine -> machine.memory.mark(0xA7000, 1, Mark.WATCH_WRITE, true));
        // Setting the mode writes there too.
        assertThat(hits).hasSize(2).containsOnly(new Hit(Hit.Kind.WRITE, 0xA7000));
    }

    @Test
    void aBreakpointOnItsVectorStopsEachCall() {
        Machine machine = run("mov cx, 2000\nagain: int 11h\nloop again\n", it -> it.board.hits.vectors.set(0x11));
        assertThat(hits).hasSize(2000);
        assertThat(machine.ending()).contains(new Ending.Exited(0));
    }

    @Test
    void theProfileCountsEachCallOnce() {
        Machine machine = run("mov cx, 5000\nagain: int 11h\nloop again\n", it -> it.setProfiling(true));
        int service = Rom.linear(Rom.pointerTo(0x11));
        assertThat(List.of(ENTRY + 3, service, service + 1)).allMatch(address -> machine.executions(address) == 5000);
    }

    @Test
    void aServiceCanEndTheProgram() {
        String source = """
                        mov cx, 5000
                again:  cmp cx, 1000
                        sbb ah, ah
                        and ax, (4Ch - 19h) << 8
                        add ax, 1907h
                        int 21h
                        loop again
                """;
        assertThat(run(source, machine -> {}).ending()).contains(new Ending.Exited(7));
    }

    @Test
    void aServiceCanOverwriteItsCaller() {
        String source = """
                        mov cx, 5000
                again:  cmp cx, 1001
                        sbb si, si
                        not si
                        and si, 4000h
                        add si, next + 2
                        mov ah, 47h             ; stores a zero at DS:SI
                        int 21h
                next:   add bx, strict word 1
                        loop again
                """;
        assertThat(run(source, machine -> {}).cpu.get(Reg.BX)).isEqualTo(4000);
    }

    @Test
    void aVectorThatIsHookedLaterIsFollowed() {
        String source = """
                        mov cx, 3000
                again:  int 11h
                        loop again
                        test bx, bx
                        jnz done
                        mov dx, hook
                        sys 21h, 2511h
                        mov cx, 3000
                        jmp again
                hook:   inc bx
                        iret
                done:
                """;
        assertThat(run(source, machine -> {}).cpu.get(Reg.BX)).isEqualTo(3000);
    }

    /** Compiled and interpreted runs must stop at the same times and end alike. */
    private Machine run(String source, Consumer<Machine> setUp) {
        Program program = Pc.program(source, null);
        Machine expected = boot(program, Compile.NEVER, setUp);
        List<Long> expectedStops = stops(expected);
        Machine machine = expected;
        for (Compile policy : List.of(Compile.ALWAYS, Compile.WHEN_HOT)) {
            machine = boot(program, policy, setUp);
            assertThat(stops(machine)).isEqualTo(expectedStops);
            assertThat(machine.save(null).sameStateAs(expected.save(null))).isTrue();
        }
        return machine;
    }

    private Machine boot(Program program, Compile policy, Consumer<Machine> setUp) {
        Machine machine = new Machine(Pc.CYCLES, board -> engine = new JvmEngine(board, policy));
        Dos.boot(machine, program, Host.DEAF);

        setUp.accept(machine);
        return machine;
    }

    private List<Long> stops(Machine machine) {
        hits.clear();
        List<Long> times = new ArrayList<>();
        while (machine.clock.now() < END && machine.ending().isEmpty()) {
            hits.addAll(machine.run(END));
            times.add(machine.clock.now());
        }
        return times;
    }
}
