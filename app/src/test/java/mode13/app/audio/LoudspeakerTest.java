package mode13.app.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import mode13.emulator.timer.Pit;
import org.junit.jupiter.api.Test;

class LoudspeakerTest implements Loudspeaker.Device {
    private final BlockingQueue<String> events = new LinkedBlockingQueue<>();

    private String next() throws InterruptedException {
        return events.poll(20, TimeUnit.SECONDS);
    }

    @Test
    void playsFromTheFirstSoundAndHushesInAPause() throws InterruptedException {
        try (Loudspeaker loudspeaker = new Loudspeaker(() -> this)) {
            Mixer mixer = new Mixer(List.of(loudspeaker));
            mixer.advance(Pit.HERTZ);
            for (int data : new int[] {0x90, 60, 100}) {
                mixer.midi(Pit.HERTZ, data);
            }
            mixer.covox(Pit.HERTZ, 0x82);
            mixer.advance(Pit.HERTZ + Pit.HERTZ / 90);
            String first = next();
            assertThat(first.equals("hush") ? next() : first).isEqualTo("144 60 100");
            assertThat(next()).isEqualTo("882 bytes of 256");
            assertThat(next()).isEqualTo("hush");
        }
        assertThat(next()).isEqualTo("closed");
    }

    @Override
    public void play(byte[] samples) {
        events.add(samples.length + " bytes of " + (samples[1] << 8 | samples[0]));
    }

    @Override
    public void midi(int status, int first, int second) {
        events.add(status + " " + first + " " + second);
    }

    @Override
    public void hush() {
        events.add("hush");
    }

    @Override
    public void close() {
        events.add("closed");
    }
}
