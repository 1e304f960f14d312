package mode13.emulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import mode13.emulator.core.Board;
import mode13.emulator.core.Engine;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Mark;
import mode13.emulator.core.Reg;
import mode13.emulator.jvm.JvmEngine;
import mode13.emulator.jvm.JvmEngine.Compile;
import mode13.testing.Nasm;

/** A machine with a program at 1000:0100 and no firmware: each vector points to an IRET in ROM. */
public final class BareMachine {
    public static final int SEGMENT = 0x1000;
    public static final int BASE = SEGMENT << 4;

    private static final int ROM = 0xF0000;
    private static final int IRET = 0xCF;

    public final Machine machine;
    public JvmEngine engine;

    public BareMachine(byte[] program, Compile policy, int cycles) {
        machine = load(program, cycles, board -> engine = new JvmEngine(board, policy));
    }

    /** The same machine on any engine. */
    public static Machine load(byte[] program, int cycles, Function<Board, Engine> engineFor) {
        Machine machine = new Machine(cycles, engineFor);
        for (int vector = 0; vector < 256; vector++) {
            machine.memory.write32(4 * vector, ROM << 12);
        }
        machine.memory.write8(ROM, IRET);
        machine.memory.mark(ROM, 1, Mark.READ_ONLY, true);
        machine.memory.load(BASE + 0x100, program);
        for (Reg segment : List.of(Reg.CS, Reg.DS, Reg.ES, Reg.SS)) {
            machine.cpu.set(segment, SEGMENT);
        }
        machine.cpu.set(Reg.IP, 0x100);
        machine.cpu.set(Reg.SP, 0xFFFE);
        machine.cpu.set(Flag.IF, false);
        return machine;
    }

    public BareMachine(String source, Compile policy) {
        this(Nasm.assemble(source), policy, 100_000);
    }

    /** Runs a program to its end, which is a label "done", in every way of compiling. They must all agree. */
    public static Machine run(String source, String data) {
        byte[] program = Nasm.assemble(source + "\ndone: hlt\n" + data);
        List<Machine> machines = new ArrayList<>();
        for (Compile policy : Compile.values()) {
            Machine machine = new BareMachine(program, policy, 100_000).machine;
            machine.run(100_000_000);
            assertThat(machine.ending()).isEmpty();
            assertThat(machine.cpu.isHalted()).as("halted").isTrue();
            machines.add(machine);
            assertSameState(machine, machines.get(0));
        }
        return machines.get(0);
    }

    public static Machine run(String source) {
        return run(source, "");
    }

    public static void assertSameState(Machine actual, Machine expected) {
        assertThat(actual.clock.now()).as("time").isEqualTo(expected.clock.now());
        for (Reg register : Reg.values()) {
            assertThat(actual.cpu.get(register)).as(register.name()).isEqualTo(expected.cpu.get(register));
        }
        assertThat(actual.cpu.flags()).as("flags").isEqualTo(expected.cpu.flags());
        assertThat(actual.ending()).isEqualTo(expected.ending());
        assertThat(actual.save(null).sameStateAs(expected.save(null)))
                .as("whole state")
                .isTrue();
    }

    /** Runs to a time in slices of every size from one instruction up. */
    public void runInSlices(long end, Random random) {
        while (machine.clock.now() < end && machine.ending().isEmpty()) {
            machine.run(Math.min(end, machine.clock.now() + 1 + random.nextInt(1 << random.nextInt(17))));
        }
    }
}
