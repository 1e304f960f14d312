package mode13.emulator.sound;

import mode13.emulator.timer.Pit;
import mode13.emulator.timer.Wave;

/** Hears what a program sends to the sound ports. Times are in ticks of {@link Pit#HERTZ}. */
public interface SoundSink {
    /** Listening starts here. The time since it last ended, forwards or backwards, is not heard. */
    void resume(long tick);

    /** Nothing more has changed up to here. */
    void advance(long tick);

    /** What the speaker is fed from now on. */
    void speaker(long tick, Wave wave);

    /** The Covox's unsigned 8-bit level from now on. */
    void covox(long tick, int level);

    /** The next byte of the MIDI stream. */
    void midi(long tick, int data);
}
