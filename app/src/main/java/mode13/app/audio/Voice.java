package mode13.app.audio;

import java.util.Random;

/** One sounding note of the {@link PlainSynth}: a few harmonics, or a drum, under a simple envelope. */
final class Voice {
    private static final int WAVE_LENGTH = 1024;
    private static final float[] MELLOW = waveOf(1, 0.3, 0.1);
    private static final float[] BRIGHT = waveOf(1, 0.5, 0.33, 0.25, 0.2);
    private static final double ATTACK_STEP = 200.0 / AudioOutput.SAMPLES_PER_SECOND;
    private static final double SILENT = 0.001;
    private static final int HIGHEST_BASS_DRUM = 36;
    private static final int BASS_DRUM_NOTE = 33;

    final int channel;
    final int note;

    private final float[] wave;
    private final double step;
    private final boolean drum;
    private final Random noise;
    private double level;
    private double fade;
    private double attack;
    private double phase;

    Voice(int channel, int note, int velocity, int program, Random noise) {
        this.channel = channel;
        this.note = note;
        this.noise = noise;
        drum = channel == PlainSynth.DRUMS;
        // Pianos, bells, guitars, basses and the plucked and struck instruments die away. The others hold their note.
        boolean struck = program < 16 || program >= 24 && program < 40 || program >= 104;
        wave = struck || drum ? MELLOW : BRIGHT;
        fade = drum ? halvingIn(0.03) : struck ? halvingIn(0.3) : 1;
        level = velocity * velocity / (127.0 * 127);
        double hertz = 440 * StrictMath.pow(2, ((drum ? BASS_DRUM_NOTE : note) - 69) / 12.0);
        step = hertz * WAVE_LENGTH / AudioOutput.SAMPLES_PER_SECOND;
    }

    private static float[] waveOf(double... harmonics) {
        float[] wave = new float[WAVE_LENGTH];
        for (int i = 0; i < WAVE_LENGTH; i++) {
            for (int n = 0; n < harmonics.length; n++) {
                wave[i] += (float) (harmonics[n] * StrictMath.sin(2 * Math.PI * (n + 1) * i / WAVE_LENGTH));
            }
        }
        return wave;
    }

    private static double halvingIn(double seconds) {
        return StrictMath.pow(0.5, 1 / (seconds * AudioOutput.SAMPLES_PER_SECOND));
    }

    void release() {
        fade = Math.min(fade, halvingIn(0.03));
    }

    boolean isOver() {
        return level < SILENT;
    }

    /** The next sample, from about -1 to 1, with the pitch multiplied by a factor. */
    double next(double bend) {
        attack = Math.min(1, attack + ATTACK_STEP);
        level *= fade;
        phase += step * bend;
        phase -= phase >= WAVE_LENGTH ? WAVE_LENGTH : 0;
        boolean hiss = drum && note > HIGHEST_BASS_DRUM;
        return attack * level * (hiss ? noise.nextFloat() - 0.5 : wave[(int) phase % WAVE_LENGTH]);
    }
}
