package mode13.emulator.crosscheck;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import mode13.emulator.BareMachine;
import mode13.emulator.Machine;
import mode13.emulator.core.Clock;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Memory;
import mode13.emulator.core.Reg;
import mode13.emulator.core.Vector;
import mode13.emulator.jvm.JvmEngine.Compile;
import mode13.testing.Requires;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/**
 * Runs random code on the interpreter in step with Unicorn, and then compiled. {@code -Drounds=50} makes it fifty
 * times as long.
 */
class ThreeEnginesTest {
    private static final int ROUNDS = Integer.getInteger("rounds", 1);
    private static final int INSTRUCTIONS = 100;
    private static final int TIME = 400;
    private static final byte[] MEMORY = EdgeValues.memory(new Random(1), Memory.SIZE);
    private static final int HANDLER = 0x500;
    /** Moves the return address on and returns: push bp; mov bp, sp; add word [bp+2], SKIP; pop bp; iret. */
    private static final byte[] SKIPPING_HANDLER = {
        0x55, (byte) 0x89, (byte) 0xE5, (byte) 0x83, 0x46, 2, RandomCode.SKIP, 0x5D, (byte) 0xCF
    };

    @Requires(Requires.Tool.UNICORN)
    @Property(tries = 40, seed = "13", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void integerCode(@ForAll long seed) {
        new Random(seed).longs(ROUNDS).forEach(round -> agree(round, 0));
    }

    @Requires(Requires.Tool.UNICORN)
    @Property(tries = 40, seed = "87", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void x87Code(@ForAll long seed) {
        new Random(seed).longs(ROUNDS).forEach(round -> agree(round, 85));
    }

    static void agree(long seed, int x87Percent) {
        Random random = new Random(seed);
        int depth = 3 + random.nextInt(4);
        byte[] program = new RandomCode(random, x87Percent, depth).loop(INSTRUCTIONS);
        try (Checked checked = new Checked(program);
                Machine compiled = new BareMachine(program, Compile.ALWAYS, Clock.DEFAULT_CYCLES).machine) {
            long stateSeed = random.nextLong();
            for (Machine machine : List.of(checked.machine, compiled)) {
                scramble(machine, program, new Random(stateSeed), depth, x87Percent > 0);
                machine.run(TIME);
            }
            assertThat(checked.check.difference()).as("round %d", seed).isEmpty();
            BareMachine.assertSameState(compiled, checked.machine);
        }
    }

    private static void scramble(Machine machine, byte[] program, Random random, int depth, boolean aligned) {
        int start = machine.cpu.pc();
        machine.memory.load(0, MEMORY);
        machine.memory.load(start, program);
        machine.memory.load(HANDLER, SKIPPING_HANDLER);
        for (int vector = 0; vector < 256; vector++) {
            machine.memory.write32(4 * vector, vector == Vector.SINGLE_STEP ? HANDLER + 8 : HANDLER);
        }
        for (Reg register : Reg.whole()) {
            if (register != Reg.CS && register != Reg.IP) {
                machine.cpu.set(register, EdgeValues.integer(random) & (aligned ? -16 : -1));
            }
        }
        machine.cpu.setFlags(random.nextInt() & ~Flag.TF.mask);
        machine.cpu.x87.setStatus(random.nextInt() & 0x7F00);
        for (int i = 0; i < depth; i++) {
            machine.cpu.x87.set(i, EdgeValues.real(random));
        }
    }
}
