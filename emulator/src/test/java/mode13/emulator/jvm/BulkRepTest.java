package mode13.emulator.jvm;

import static mode13.emulator.BareMachine.BASE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import mode13.emulator.BareMachine;
import mode13.emulator.Machine;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Mark;
import mode13.emulator.core.Reg;
import mode13.emulator.jvm.JvmEngine.Compile;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class BulkRepTest {
    private static final int[] MOVS_CMPS_STOS_SCAS = {0xA4, 0xA6, 0xAA, 0xAE};
    /** Near the REP itself, near the end of the segment, and near nothing. */
    private static final int[] PLACES = {0x100, 0, 0x8000};

    private static final int TICKS = 400;

    @Property(tries = 600, seed = "13", shrinking = ShrinkingMode.OFF)
    void manyIterationsAtOnceEndAsSingleOnesDo(@ForAll long seed, @ForAll Compile policy) {
        assertThat(outcome(seed, policy, TICKS)).isEqualTo(outcome(seed, Compile.NEVER, 1));
    }

    private static List<Object> outcome(long seed, Compile policy, int slice) {
        Machine machine = machine(new Random(seed), policy);
        List<Object> outcome = new ArrayList<>();
        while (machine.clock.now() < TICKS && machine.ending().isEmpty()) {
            machine.run(Math.min(TICKS, machine.clock.now() + slice))
                    .forEach(hit -> outcome.add(List.of(hit, machine.clock.now())));
        }
        Reg.whole().forEach(register -> outcome.add(machine.cpu.get(register)));
        outcome.add(machine.cpu.flags());
        outcome.add(Arrays.hashCode(machine.memory.ram));
        return outcome;
    }

    private static Machine machine(Random random, Compile policy) {
        byte[] program = {
            (byte) (random.nextBoolean() ? 0x66 : 0x3E),
            (byte) (0xF2 + random.nextInt(2)),
            (byte) (MOVS_CMPS_STOS_SCAS[random.nextInt(4)] + random.nextInt(2)),
            (byte) 0xF4
        };
        Machine machine = new BareMachine(program, policy, 100_000).machine;
        machine.setSkipsIdleLoops(false);
        int place = PLACES[random.nextInt(PLACES.length)];
        int rarity = 1 << random.nextInt(10);
        for (int i = -2000; i < 2000; i++) {
            int offset = place + i & 0xFFFF;
            if (offset >> 2 != 0x100 >> 2 && random.nextInt(rarity) == 0) {
                machine.memory.write8(BASE + offset, 0x40 + random.nextInt(8));
            }
        }
        int target = place + random.nextInt(400) - 200;
        int reach = 2 << random.nextInt(9);
        machine.cpu.set(Reg.DI, target);
        machine.cpu.set(Reg.SI, target + random.nextInt(2 * reach) - reach);
        machine.cpu.set(Reg.CX, random.nextInt(TICKS + 50));
        machine.cpu.set(Reg.EAX, random.nextBoolean() ? 0 : 0x43424140 >> 8 * random.nextInt(4));
        machine.cpu.set(Flag.DF, random.nextBoolean());
        int watched = BASE + (target + random.nextInt(400) - 200 & 0xFFFF);
        machine.memory.mark(
                watched, 1, random.nextBoolean() ? Mark.WATCH_READ : Mark.WATCH_WRITE, random.nextInt(3) == 0);
        return machine;
    }
}
