package mode13.emulator;

import static mode13.emulator.BareMachine.BASE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mode13.emulator.core.Hit;
import mode13.emulator.core.Mark;
import mode13.emulator.core.Reg;
import mode13.emulator.jvm.JvmEngine.Compile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BreakpointTest {
    private static final long FAR = 10_000_000;

    @Test
    void oneThatIsSetInCompiledCodeStopsItAndTheRestStaysCompiled() {
        BareMachine bare =
                new BareMachine("outer: inc bx\nmov cx, 1000\ninner: inc ax\nloop inner\njmp outer", Compile.WHEN_HOT);
        Machine machine = bare.machine;
        machine.run(2003 * 50 + 7);
        machine.memory.mark(BASE + 0x100, 1, Mark.BREAK, true);
        for (int pass = 51; pass < 60; pass++) {
            assertThat(machine.run(FAR)).containsExactly(new Hit(Hit.Kind.EXECUTE, BASE + 0x100));
            assertThat(machine.clock.now()).isEqualTo(2003L * pass);
        }
        assertThat(bare.engine.compiled()).anyMatch(region -> region.isCurrent(machine.memory));
    }

    @ParameterizedTest
    @EnumSource
    void aFilterSeesEachArrivalWithItsRegistersAndTime(Compile policy) {
        Machine machine = new BareMachine("again: inc eax\nlook: add ebx, eax\njmp again", policy).machine;
        machine.memory.mark(BASE + 0x102, 1, Mark.BREAK, true);
        Set<Long> arrivals = new HashSet<>();
        List<Hit> hits = machine.run(FAR, met -> {
            assertThat(machine.clock.now()).isEqualTo(3L * machine.cpu.get(Reg.EAX) - 2);
            arrivals.add(machine.clock.now());
            return machine.cpu.get(Reg.EAX) == 20_000;
        });
        assertThat(hits).containsExactly(new Hit(Hit.Kind.EXECUTE, BASE + 0x102));
        assertThat(arrivals).hasSize(20_000);
        assertThat(machine.cpu.get(Reg.EBX)).isEqualTo(19_999 * 10_000);
    }

    @ParameterizedTest
    @EnumSource
    void oneOnARepFiresOnEntryOnly(Compile policy) {
        Machine machine = new BareMachine("again: mov cx, 5\nrep lodsb\njmp again", policy).machine;
        machine.memory.mark(BASE + 0x103, 1, Mark.BREAK, true);
        machine.run(FAR);
        assertThat(machine.run(machine.clock.now() + 2)).isEmpty();
        machine.run(FAR);
        assertThat(machine.clock.now()).isEqualTo(8);
    }

    @ParameterizedTest
    @EnumSource
    void aWatchpointStopsARepAtItsByte(Compile policy) {
        Machine machine = new BareMachine("mov di, 1000h\nmov cx, 2000h\nrep stosw\nhlt", policy).machine;
        machine.memory.mark(BASE + 0x3001, 1, Mark.WATCH_WRITE, true);
        assertThat(machine.run(FAR)).containsExactly(new Hit(Hit.Kind.WRITE, BASE + 0x3001));
        assertThat(machine.cpu.get(Reg.DI)).isEqualTo(0x3002);
        assertThat(machine.clock.now()).isEqualTo(2 + 0x1001);
    }

    @ParameterizedTest
    @EnumSource
    void aReadWatchpointStopsAfterTheRead(Compile policy) {
        Machine machine = new BareMachine("again: add ax, [si]\ninc si\njmp again", policy).machine;
        machine.memory.mark(BASE + 0x2000, 1, Mark.WATCH_READ, true);
        assertThat(machine.run(FAR)).containsExactly(new Hit(Hit.Kind.READ, BASE + 0x2000));
        assertThat(machine.cpu.get(Reg.SI)).isEqualTo(0x1FFF);
    }

    @ParameterizedTest
    @EnumSource
    void portsAndVectorsStopBeforeTheirInstruction(Compile policy) {
        Machine machine =
                new BareMachine("mov dx, 1000h\nagain: in ax, dx\ninc dx\njnz again\nint 80h", policy).machine;
        machine.board.hits.ports.set(0x3000);
        machine.board.hits.vectors.set(0x80);
        assertThat(machine.run(FAR)).containsExactly(new Hit(Hit.Kind.PORT, 0x3000));
        assertThat(machine.cpu.get(Reg.DX)).isEqualTo(0x2FFF);
        assertThat(machine.run(FAR)).containsExactly(new Hit(Hit.Kind.PORT, 0x3000));
        assertThat(machine.run(FAR)).containsExactly(new Hit(Hit.Kind.INTERRUPT, 0x80));
        assertThat(machine.cpu.get(Reg.IP)).isEqualTo(0x107);
    }

    @ParameterizedTest
    @EnumSource
    void theProfileCountsCompiledAndSkippedInstructions(Compile policy) {
        Machine machine = new BareMachine("mov cx, 5000\nbusy: loop busy\nidle: jmp idle", policy).machine;
        machine.setProfiling(true);
        machine.run(FAR);
        assertThat(machine.executions(BASE + 0x103)).isEqualTo(5000);
        assertThat(machine.executions(BASE + 0x105)).isEqualTo(FAR - 5001);
    }

    @ParameterizedTest
    @EnumSource
    void theProfileCountsEachIterationOfARep(Compile policy) {
        Machine machine = new BareMachine("again: mov di, 1000h\nmov cx, 997\nrep stosb\njmp again", policy).machine;
        machine.setProfiling(true);
        machine.run(FAR);
        assertThat(machine.executions(BASE + 0x106)).isEqualTo(FAR / 1000 * 997);
    }

    @Test
    void anEndlessWaitIsSkippedAndRecognised() {
        Machine machine = new BareMachine("wait_: in al, 60h\ndec al\njnz wait_", Compile.NEVER).machine;
        machine.run(1L << 40);
        assertThat(machine.clock.now()).isEqualTo(1L << 40);
        assertThat(machine.isStuck()).isTrue();
    }

    @Test
    void aWaitForTheBeamIsNotEndless() {
        Machine machine = new BareMachine("mov dx, 3DAh\nw: in al, dx\ntest al, 8\njz w", Compile.NEVER).machine;
        machine.run(10_000);
        assertThat(machine.isStuck()).isFalse();
    }
}
