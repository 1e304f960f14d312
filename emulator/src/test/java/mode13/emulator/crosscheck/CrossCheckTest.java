package mode13.emulator.crosscheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import mode13.emulator.BareMachine;
import mode13.emulator.core.Board;
import mode13.emulator.core.Engine;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Reg;
import mode13.emulator.jvm.JvmEngine;
import mode13.testing.Nasm;
import org.junit.jupiter.api.Test;

/** The second engine here is the interpreter, with one mistake added at one time. */
class CrossCheckTest {
    private static final String LOOP = "again: add ax, 3\nmul cx\nfldpi\nfstp st0\njmp again";

    private static Checked run(long time, Consumer<Board> mistake) {
        Checked checked = new Checked(Nasm.assemble(LOOP), board -> {
            Engine right = new JvmEngine(board, JvmEngine.Compile.NEVER);
            return () -> {
                right.step();
                if (board.clock.now() == time + 1) {
                    mistake.accept(board);
                }
            };
        });
        checked.machine.setSkipsIdleLoops(false);
        checked.machine.run(10_000);
        return checked;
    }

    private static List<String> details(long time, Consumer<Board> mistake) {
        return run(time, mistake).check.difference().orElseThrow().details();
    }

    @Test
    void namesTheExactInstructionAndStopsBeforeIt() {
        Checked checked = run(5000, board -> board.cpu.set(Reg.AX, 4));
        assertThat(checked.check.difference())
                .contains(new Difference("1000:0100 (add ax, 3)", 5000, List.of("EAX: 0x3 on jvm, 0x4 on other")));
        assertThat(checked.machine.clock.now()).isEqualTo(5000);
        assertThat(checked.machine.cpu.get(Reg.AX)).isZero();
    }

    @Test
    void reportsFlagsBytesPortsAndTime() {
        assertThat(details(0, board -> board.cpu.set(Flag.ZF, true))).containsExactly("ZF: 0 on jvm, 1 on other");
        assertThat(details(0, board -> board.memory.write8(BareMachine.BASE, 7)))
                .containsExactly("byte at 0x10000: 0x0 on jvm, 0x7 on other");
        assertThat(details(0, board -> board.ports.write(0x3C8, 1, 7)))
                .containsExactly("port writes: [] on jvm, [0x7 to 0x3c8] on other");
        assertThat(details(0, board -> board.clock.advance(1))).containsExactly("time: 1 on jvm, 2 on other");
    }

    @Test
    void countsAnUndefinedFlagAndReportsADefinedOne() {
        Checked checked = run(1, board -> board.cpu.set(Flag.SF, !board.cpu.get(Flag.SF)));
        assertThat(checked.check.difference()).isEmpty();
        assertThat(checked.check.excused(Excuse.UNDEFINED)).isOne();
        assertThat(checked.check.compared()).isEqualTo(10_000);
        assertThat(details(1, board -> board.cpu.set(Flag.OF, true))).containsExactly("OF: 0 on jvm, 1 on other");
    }

    @Test
    void countsTheLastBitsOfAnX87ResultAndReportsMore() {
        Checked checked = run(2, board -> board.cpu.x87.set(0, Math.nextUp(Math.PI)));
        assertThat(checked.check.difference()).isEmpty();
        assertThat(checked.check.excused(Excuse.PRECISION)).isOne();
        assertThat(details(2, board -> board.cpu.x87.set(0, 3.14159265358)))
                .singleElement()
                .asString()
                .startsWith("ST0: 3.141592653589793 ");
    }
}
