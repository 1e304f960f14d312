package mode13.dos;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import mode13.emulator.Machine;
import mode13.emulator.jvm.JvmEngine;
import mode13.emulator.jvm.JvmEngine.Compile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs random bytes as programs, with the compiler forced on. {@code -Dhostile=10000} runs that many, and
 * {@code -DfirstSeed=N} says where to start.
 */
class HostileProgramsTest {
    private static final int CYCLES = 20;
    private static final int FRAMES = 3;
    private static final int[] SERVICES = {0x10, 0x10, 0x21, 0x21, 0x15, 0x16, 0x1A, 0x29, 0x33};

    @Test
    void theyEndOnTimeAsIfInterpretedAndTouchNoFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("A"), "kept");
        int first = Integer.getInteger("firstSeed", 0);
        for (int seed = first; seed < first + Integer.getInteger("hostile", 60); seed++) {
            Program program = new Program("random.com", bytes(new Random(seed)), "A", folder);
            Machine compiled = run(program, Compile.ALWAYS);
            Machine interpreted = run(program, Compile.NEVER);

            long limit = compiled.devices.vga.beam.timeOfFrame(FRAMES);
            assertThat(compiled.clock.now())
                    .as("seed %d", seed)
                    .isBetween(compiled.ending().isPresent() ? 0 : limit, limit);
            assertThat(compiled.ending()).as("seed %d", seed).isEqualTo(interpreted.ending());
            assertThat(compiled.save(null).sameStateAs(interpreted.save(null)))
                    .as("seed %d", seed)
                    .isTrue();
            assertThat(compiled.devices.vga.picture().height())
                    .as("seed %d", seed)
                    .isPositive();
        }
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files).containsExactly(file);
        }
        assertThat(file).hasContent("kept");
    }

    private static Machine run(Program program, Compile policy) {
        Machine machine = new Machine(CYCLES, board -> new JvmEngine(board, policy));
        Dos.boot(machine, program, Host.DEAF);
        machine.run(machine.devices.vga.beam.timeOfFrame(FRAMES));
        return machine;
    }

    /** Every second program is strewn with calls and port writes, which plain noise seldom gets to. */
    private static byte[] bytes(Random random) {
        byte[] bytes = new byte[8 + random.nextInt(249)];
        random.nextBytes(bytes);
        int gaps = random.nextBoolean() ? bytes.length : 3;
        for (int at = random.nextInt(gaps); at + 5 <= bytes.length; at += 5 + random.nextInt(gaps)) {
            int[] piece =
                    switch (random.nextInt(4)) {
                        case 0 -> new int[] {0xBA, 0xC0 + random.nextInt(0x20), 3, 0xEF, 0x40}; // OUT to the VGA
                        case 1 -> new int[] {0xB8 + random.nextInt(4), random.nextInt(256), random.nextInt(256)};
                        default -> call(random);
                    };
            for (int i = 0; i < piece.length; i++) {
                bytes[at + i] = (byte) piece[i];
            }
        }
        return bytes;
    }

    private static int[] call(Random random) {
        int vector = SERVICES[random.nextInt(SERVICES.length)];
        return new int[] {0xB8, random.nextInt(0x14), random.nextInt(vector == 0x21 ? 0x58 : 0x14), 0xCD, vector};
    }
}
