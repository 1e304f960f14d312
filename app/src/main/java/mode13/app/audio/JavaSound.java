package mode13.app.audio;

import javax.sound.midi.InvalidMidiDataException;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.MidiUnavailableException;
import javax.sound.midi.Receiver;
import javax.sound.midi.ShortMessage;
import javax.sound.midi.Synthesizer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;

/** The host's default sound device and Java's General MIDI synthesizer. Whichever is missing stays silent. */
final class JavaSound implements Loudspeaker.Device {
    private static final AudioFormat FORMAT = new AudioFormat(AudioOutput.SAMPLES_PER_SECOND, 16, 1, true, false);
    private static final int BUFFER_BYTES = 2 * AudioOutput.SAMPLES_PER_SECOND / 10;

    private final @Nullable SourceDataLine line = openLine();
    private @Nullable Synthesizer synthesizer;
    private @Nullable Receiver receiver;
    private boolean triedMidi;

    private static @Nullable SourceDataLine openLine() {
        try {
            SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT);
            line.open(FORMAT, BUFFER_BYTES);
            line.start();
            return line;
        } catch (LineUnavailableException | IllegalArgumentException noDevice) {
            return null;
        }
    }

    @Override
    public void play(byte[] samples) {
        if (line != null) {
            // Blocks come in bursts, a frame at a time. A line that has run dry gets a cushion against the next gap.
            if (line.available() >= line.getBufferSize()) {
                byte[] cushion = new byte[BUFFER_BYTES / 4 * 2];
                line.write(cushion, 0, cushion.length);
            }
            line.write(samples, 0, samples.length);
        }
    }

    @Override
    public void midi(int status, int first, int second) {
        if (!triedMidi && line != null) {
            triedMidi = true;
            receiver = openSynthesizer();
        }
        send(status, first, second);
    }

    private @Nullable Receiver openSynthesizer() {
        try {
            synthesizer = MidiSystem.getSynthesizer();
            synthesizer.open();
            return synthesizer.getReceiver();
        } catch (MidiUnavailableException noDevice) {
            return null;
        }
    }

    private void send(int status, int first, int second) {
        try {
            if (receiver != null) {
                receiver.send(new ShortMessage(status, first, second), -1);
            }
        } catch (InvalidMidiDataException e) {
            throw new IllegalArgumentException(e);
        }
    }

    @Override
    public void hush() {
        for (int channel = 0; channel < MidiStream.CHANNELS; channel++) {
            send(MidiStream.CONTROL + channel, MidiStream.ALL_SOUND_OFF, 0);
        }
    }

    @Override
    public void close() {
        if (line != null) {
            line.close();
        }
        if (synthesizer != null) {
            synthesizer.close();
        }
    }
}
