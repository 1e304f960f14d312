package mode13.app.audio;

import java.util.List;
import mode13.emulator.sound.Sound;
import mode13.emulator.sound.SoundSink;
import mode13.emulator.timer.Pit;
import mode13.emulator.timer.Wave;

/** Makes each sample the mean level over its span, so that pulses shorter than a sample are heard as they should be. */
public final class Mixer implements SoundSink {
    private static final int SPEAKER_SWING = 14_000;
    private static final int COVOX_STEP = 128;
    /** The speaker's cone drifts back to rest, which cuts off at about 20 Hz. */
    private static final double CONE_MEMORY = 0.997;

    private final AudioOutput[] outputs;
    private final MidiStream midi;
    private Wave speaker = Wave.LOW;
    private int covox;
    private double coneRest;

    // The sample in hand: its number and span, how far it has come, and its sums so far.
    private long sample;
    private long start;
    private long end = startOf(1);
    private long position;
    private long highTicks;
    private long covoxSum;

    public Mixer(List<AudioOutput> outputs) {
        this.outputs = outputs.toArray(new AudioOutput[0]);
        midi = new MidiStream(outputs);
    }

    private static long startOf(long sample) {
        return sample * Pit.HERTZ / AudioOutput.SAMPLES_PER_SECOND;
    }

    @Override
    public void resume(long tick) {
        if (tick != position) {
            position = tick;
            begin(tick * AudioOutput.SAMPLES_PER_SECOND / Pit.HERTZ + 1);
        }
    }

    @Override
    public void advance(long tick) {
        while (end <= tick) {
            accumulate(end);
            double cone = (double) SPEAKER_SWING * highTicks / (end - start);
            coneRest += (cone - coneRest) * (1 - CONE_MEMORY);
            // Without this, the rest would decay through subnormal numbers, which are slow.
            coneRest = coneRest < 0.01 ? 0 : coneRest;
            int value = (int) (cone - coneRest) + (int) (COVOX_STEP * covoxSum / (end - start));
            for (AudioOutput output : outputs) {
                output.sample(value);
            }
            begin(sample + 1);
        }
        accumulate(tick);
    }

    private void begin(long next) {
        sample = next;
        start = startOf(next);
        end = startOf(next + 1);
        highTicks = 0;
        covoxSum = 0;
    }

    private void accumulate(long tick) {
        long from = Math.max(position, start);
        if (tick > from) {
            highTicks += speaker.highTicks(from, tick);
            covoxSum += covox * (tick - from);
        }
        position = Math.max(position, tick);
    }

    @Override
    public void speaker(long tick, Wave wave) {
        advance(tick);
        speaker = wave;
    }

    @Override
    public void covox(long tick, int level) {
        advance(tick);
        covox = level - Sound.COVOX_REST;
    }

    @Override
    public void midi(long tick, int data) {
        advance(tick);
        midi.add(data);
    }
}
