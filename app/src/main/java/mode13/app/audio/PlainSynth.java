package mode13.app.audio;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * Plays MIDI into a recording, with the right notes at the right times but plain sounds. Java's own synthesizer has no
 * public way to run in any time but the wall clock's.
 */
final class PlainSynth {
    static final int DRUMS = 9;

    private static final int MOST_VOICES = 32;
    private static final int LOUDNESS = 6000;
    private static final int VOLUME = 7;
    private static final int ALL_NOTES_OFF = 123;
    private static final int BEND_CENTRE = 0x2000;

    private final List<Voice> voices = new ArrayList<>();
    private final int[] programs = new int[MidiStream.CHANNELS];
    private final double[] volumes = new double[MidiStream.CHANNELS];
    private final double[] bends = new double[MidiStream.CHANNELS];
    private final Random noise = new Random(0);

    PlainSynth() {
        Arrays.fill(volumes, 100 / 127.0);
        Arrays.fill(bends, 1);
    }

    void send(int status, int first, int second) {
        int channel = status % MidiStream.CHANNELS;
        switch (status - channel) {
            case MidiStream.NOTE_OFF -> release(channel, first, first);
            case MidiStream.NOTE_ON -> {
                release(channel, first, first);
                if (second > 0) {
                    start(new Voice(channel, first, second, programs[channel], noise));
                }
            }
            case MidiStream.CONTROL -> {
                if (first == VOLUME) {
                    volumes[channel] = second / 127.0;
                } else if (first == MidiStream.ALL_SOUND_OFF || first >= ALL_NOTES_OFF) {
                    release(channel, 0, 127);
                }
            }
            case MidiStream.PROGRAM -> programs[channel] = first;
            // The whole range is two semitones each way.
            case MidiStream.PITCH_BEND ->
                bends[channel] = StrictMath.pow(2, ((second << 7 | first) - BEND_CENTRE) / (6.0 * BEND_CENTRE));
            default -> {}
        }
    }

    private void start(Voice voice) {
        if (voices.size() == MOST_VOICES) {
            voices.remove(0);
        }
        voices.add(voice);
    }

    private void release(int channel, int lowest, int highest) {
        for (Voice voice : voices) {
            if (voice.channel == channel && voice.note >= lowest && voice.note <= highest) {
                voice.release();
            }
        }
    }

    int nextSample() {
        double sum = 0;
        for (int i = voices.size() - 1; i >= 0; i--) {
            Voice voice = voices.get(i);
            sum += voice.next(bends[voice.channel]) * volumes[voice.channel];
            if (voice.isOver()) {
                voices.remove(i);
            }
        }
        // Many notes at once are squeezed, not clipped.
        return (int) (LOUDNESS * sum / (1 + Math.abs(sum) / 4));
    }
}
