package mode13.app.audio;

import java.util.List;

/** Cuts a stream of MIDI bytes into channel messages. It follows running status, and drops system messages. */
final class MidiStream {
    static final int NOTE_OFF = 0x80;
    static final int NOTE_ON = 0x90;
    static final int CONTROL = 0xB0;
    static final int PROGRAM = 0xC0;
    static final int PITCH_BEND = 0xE0;
    static final int ALL_SOUND_OFF = 120;
    static final int CHANNELS = 16;

    private static final int SYSTEM = 0xF0;
    private static final int REAL_TIME = 0xF8;
    private static final int NONE = -1;

    private final List<AudioOutput> outputs;
    private int status = SYSTEM;
    private int first = NONE;

    MidiStream(List<AudioOutput> outputs) {
        this.outputs = outputs;
    }

    void add(int data) {
        if (data >= REAL_TIME) {
            return;
        }
        if (data >= NOTE_OFF) {
            status = data;
            first = NONE;
        } else if (status >= PROGRAM && status < PITCH_BEND) {
            send(data, 0);
        } else if (first == NONE) {
            first = data;
        } else if (status < SYSTEM) {
            send(first, data);
        }
    }

    private void send(int one, int other) {
        for (AudioOutput output : outputs) {
            output.midi(status, one, other);
        }
        first = NONE;
    }
}
