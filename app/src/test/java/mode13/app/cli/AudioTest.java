package mode13.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import mode13.testing.Nasm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Measures what {@code --audio} writes, as Java's own WAV reader sees it. */
class AudioTest {
    private static final int RATE = 44_100;
    private static final String MACROS = """
            %macro send 2-*
                mov dx, %1
                %rep %0 - 1
                    %rotate 1
                    mov al, %1
                    out dx, al
                %endrep
            %endmacro
            """;

    @TempDir
    Path folder;

    /** One second of a program's sound, at a million instructions a second. */
    private int[] record(String source) throws IOException, UnsupportedAudioFileException {
        Path program = Files.write(folder.resolve("a.com"), Nasm.assemble(MACROS + source + "\njmp $"));
        Path wav = folder.resolve("a.wav");
        Call.of("run", "" + program, "--headless", "--cycles", "1000", "--frames", "70", "--audio", "" + wav);
        try (AudioInputStream in = AudioSystem.getAudioInputStream(wav.toFile())) {
            assertThat(in.getFormat().getSampleRate()).isEqualTo(RATE);
            assertThat(in.getFrameLength()).isEqualTo(RATE);
            ByteBuffer bytes = ByteBuffer.wrap(in.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN);
            return IntStream.range(0, RATE).map(i -> bytes.getShort(2 * i)).toArray();
        }
    }

    /** The frequency in the last half second, by the distance between its first and last upward zero crossings. */
    private static double pitch(int[] samples) {
        int[] rises = IntStream.range(RATE / 2, RATE)
                .filter(i -> samples[i - 1] < 0 && samples[i] >= 0)
                .toArray();
        return (double) RATE * (rises.length - 1) / (rises[rises.length - 1] - rises[0]);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            send 43h, 0B6h / send 42h, 98h, 0Ah / send 61h, 3                          | 439.96
            send 61h, 3 / send 42h, 0A9h, 4                                            | 1000.15
            l: xor al, 2 / out 61h, al / mov cx, 1996 / loop $ / jmp l                 | 250
            send 330h, 0C0h, 73, 90h, 69, 127                                          | 440
            send 330h, 0F0h, 1, 2, 0F7h, 0C1h, 73, 91h, 60, 127, 60, 0F8h, 0, 81, 127  | 880
            send 330h, 0C0h, 73, 0E0h, 0, 0, 90h, 71, 127                              | 440
            """)
    void aToneHasItsPitch(String source, double hertz) throws Exception {
        assertThat(pitch(record(source.replace(" / ", "\n")))).isCloseTo(hertz, within(0.2));
    }

    @Test
    void aCovoxRampOnTheTimerRisesStepByStep() throws Exception {
        int[] samples = record("""
                mov dx, handler
                mov ax, 2508h
                int 21h
                send 43h, 34h
                send 40h, 0A9h, 4
                jmp $
                handler: send 378h, bl
                inc bx
                send 20h, 20h
                iret
                """);
        int[] ramp = Arrays.copyOfRange(samples, RATE * 15 / 10_000, RATE * 2565 / 10_000);
        assertThat(ramp).isSorted().startsWith(-128 * 128).endsWith(127 * 128);
        assertThat(samples[RATE * 1295 / 10_000]).isZero();
        assertThat(samples[RATE * 2575 / 10_000]).isEqualTo(-128 * 128);
    }

    @Test
    void aQuietProgramRecordsSilence() throws Exception {
        assertThat(record("send 43h, 0B6h\nsend 42h, 0, 5\nsend 388h, 1")).containsOnly(0);
    }
}
