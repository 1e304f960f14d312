package mode13.dos;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import mode13.emulator.core.Clock;
import mode13.testing.Nasm;
import mode13.testing.Needs;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the reference probes, each of which states what it must print with its output redirected. */
class ProbesTest {
    @TestFactory
    Stream<DynamicTest> eachPrintsItsLine() throws IOException {
        List<Path> probes;
        try (Stream<Path> files = Files.list(Needs.shared("probes"))) {
            probes = files.filter(file -> file.toString().endsWith(".asm")).toList();
        }
        assertThat(probes).isNotEmpty();
        return DynamicTest.stream(probes.stream(), probe -> probe.getFileName().toString(), probe -> {
            Pc pc = new Pc(new Program("probe.com", Nasm.assemble(probe), "", null), Clock.DEFAULT_CYCLES, true)
                    .finish();
            String words = pc.printed.toString().strip();
            assertThat(Files.readAllLines(probe)).contains("; expect: " + words);
        });
    }
}
