package mode13.debugger.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import mode13.debugger.Hardware;
import mode13.emulator.Machine;
import org.junit.jupiter.api.Test;

class CheckpointsTest {
    private static final long LIMIT = 4 << 20;
    private static final int LAST = 600;

    @Test
    void staysInItsLimitKeepsTheStartAndThinsOutWithAge() {
        Checkpoints checkpoints = new Checkpoints(LIMIT);
        try (Machine machine = Hardware.USUAL.build()) {
            checkpoints.add(new Checkpoints.Moment(machine.save(null), 0));
            long first = checkpoints.bytes();
            for (int time = 1; time <= LAST; time++) {
                machine.clock.advance(1);
                Arrays.fill(machine.memory.ram, 0, 0x10000, (byte) time);
                checkpoints.add(new Checkpoints.Moment(
                        machine.save(checkpoints.atOrBefore(time).state()), 0));
                assertThat(checkpoints.bytes()).isLessThanOrEqualTo(LIMIT);
            }
            for (int time = 0; time <= LAST; time++) {
                assertThat(time - checkpoints.atOrBefore(time).time()).isLessThanOrEqualTo((LAST - time) / 2);
            }
            checkpoints.dropAfter(0);
            assertThat(checkpoints.bytes()).isEqualTo(first);
        }
    }
}
