package mode13.app.window.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import mode13.app.window.model.Transcript.Entry;
import mode13.app.window.model.Transcript.Voice;
import org.junit.jupiter.api.Test;

class TranscriptTest {
    private final Transcript transcript = new Transcript();

    private void print(String text) {
        transcript.add(List.of(new Entry(Voice.PROGRAM, text)));
    }

    @Test
    void joinsWhatAProgramPrintsIntoLines() {
        Stream.of("H", "i\r\n", "\033the", "re").forEach(this::print);
        assertThat(transcript.lines).extracting(Entry::text).containsExactly("Hi", "there");
    }

    @Test
    void keepsOnlyTheLatestOfAFlood() {
        print("x".repeat(2_000_000) + "\nlast");
        assertThat(transcript.lines)
                .hasSize(Transcript.MOST_LINES)
                .last()
                .extracting(Entry::text)
                .isEqualTo("last");
    }
}
