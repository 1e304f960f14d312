package mode13.emulator;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import mode13.emulator.core.Board;
import mode13.emulator.core.Clock;
import mode13.emulator.jvm.JvmEngine;
import mode13.testing.Needs;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Runs the instruction tests of Daniel Balsom's SingleStepTests/80286, or those in {@code -Dvectors=FILE}. Tests with
 * a LOCK prefix are left out, because a 386 refuses it on most instructions and a 286 on none.
 */
class HardwareVectorsTest {
    private static final int COMPILED_OF_EACH_FORM = 10;
    private static final Set<Integer> SHARED_EXCEPTIONS = Set.of(0, 3, 4, 5);
    private static List<HardwareVector> vectors;

    @BeforeAll
    static void read() throws IOException {
        String given = System.getProperty("vectors");
        Path file = given == null ? Needs.shared("cpu-vectors/80286.jsonl.gz") : Needs.ROOT.resolve(given);
        try (InputStream raw = Files.newInputStream(file)) {
            InputStream text = file.toString().endsWith(".gz") ? new GZIPInputStream(raw) : raw;
            Gson gson = new Gson();
            vectors = new BufferedReader(new InputStreamReader(text, StandardCharsets.UTF_8))
                    .lines()
                    .map(line -> gson.fromJson(line, HardwareVector.class))
                    .filter(vector -> !vector.isLocked())
                    .toList();
        }
    }

    @Test
    void interpreted() {
        check("vectors", vectors.stream().filter(v -> v.exception() == null).toList(), JvmEngine.Compile.NEVER);
    }

    @Test
    void endingInAnInterrupt() {
        check("interrupts", vectors.stream().filter(v -> interruptsAsOnA386(v)).toList(), JvmEngine.Compile.NEVER);
    }

    @Test
    void compiled() {
        Map<String, Integer> taken = new HashMap<>();
        List<HardwareVector> sample = vectors.stream()
                .filter(vector -> vector.exception() == null || interruptsAsOnA386(vector))
                .filter(vector -> taken.merge(vector.form(), 1, Integer::sum) <= COMPILED_OF_EACH_FORM)
                .toList();
        assertThat(check("compiled sample", sample, JvmEngine.Compile.ALWAYS).compiled())
                .isNotEmpty();
    }

    /** Exceptions 6 and 13 come from encodings and limits that differ between the two processors. */
    private static boolean interruptsAsOnA386(HardwareVector vector) {
        return vector.exception() != null
                && (SHARED_EXCEPTIONS.contains(vector.exception())
                        || vector.form().equals("CD"));
    }

    private static JvmEngine check(String title, List<HardwareVector> chosen, JvmEngine.Compile policy) {
        Board board = new Board(Clock.DEFAULT_CYCLES);
        JvmEngine engine = new JvmEngine(board, policy);
        List<String> failures = new ArrayList<>();
        for (HardwareVector vector : chosen) {
            vector.differences(board, engine).stream().findFirst().ifPresent(failures::add);
        }
        System.out.printf("%s: %d of %d passed%n", title, chosen.size() - failures.size(), chosen.size());
        assertThat(failures.stream().limit(60)).isEmpty();
        return engine;
    }
}
