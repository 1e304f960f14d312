package mode13.app.audio;

/** Takes a {@link Mixer}'s samples, and each MIDI message at its place between them. */
public interface AudioOutput {
    int SAMPLES_PER_SECOND = 44_100;

    /** The next signed 16-bit sample of the speaker and the Covox. */
    void sample(int value);

    /** A channel message. The second data byte is 0 if there is none. */
    void midi(int status, int first, int second);
}
