package mode13.app.audio;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import mode13.debugger.io.UserError;
import mode13.debugger.io.WholeFile;

/** Streams sound to a 16-bit mono WAV file, which appears when it is closed. Every failure is a {@link UserError}. */
public final class WavRecorder implements AudioOutput, AutoCloseable {
    private static final int HEADER = 44;
    /** The format counts its bytes in 32 bits. */
    private static final int MOST_HOURS = 13;

    private final WholeFile file;
    private final RandomAccessFile draft;
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
    private final PlainSynth synthesizer = new PlainSynth();
    private long samples;
    private boolean failed;

    /** Checks at once that the file can be written, and that it is none of the files that were read. */
    public WavRecorder(Path path, Collection<Path> inputs) {
        file = new WholeFile(path, inputs);
        try {
            draft = new RandomAccessFile(file.draft().toFile(), "rw");
        } catch (IOException e) {
            file.close();
            throw file.failure(e);
        }
        buffer.position(HEADER);
    }

    @Override
    public void sample(int value) {
        if (samples == MOST_HOURS * 3600L * SAMPLES_PER_SECOND) {
            throw new UserError("the WAV file is full after " + MOST_HOURS + " hours of sound");
        }
        if (!buffer.hasRemaining()) {
            flush();
        }
        samples++;
        buffer.putShort((short) Math.max(Short.MIN_VALUE, Math.min(value + synthesizer.nextSample(), Short.MAX_VALUE)));
    }

    @Override
    public void midi(int status, int first, int second) {
        synthesizer.send(status, first, second);
    }

    private void flush() {
        try {
            draft.write(buffer.array(), 0, buffer.position());
            buffer.clear();
        } catch (IOException e) {
            failed = true;
            throw file.failure(e);
        }
    }

    @Override
    public void close() {
        try (file) {
            try (draft) {
                if (failed) {
                    return;
                }
                flush();
                draft.seek(0);
                draft.write(header());
            } catch (IOException e) {
                throw file.failure(e);
            }
            file.commit();
        }
    }

    private byte[] header() {
        ByteBuffer header = ByteBuffer.allocate(HEADER).order(ByteOrder.LITTLE_ENDIAN);
        header.put("RIFF".getBytes(StandardCharsets.US_ASCII)).putInt((int) (2 * samples + HEADER - 8));
        header.put("WAVEfmt ".getBytes(StandardCharsets.US_ASCII)).putInt(16);
        // PCM in one channel, its rate in samples and in bytes, and a sample's size in bytes and in bits.
        header.putShort((short) 1).putShort((short) 1);
        header.putInt(SAMPLES_PER_SECOND).putInt(2 * SAMPLES_PER_SECOND);
        header.putShort((short) 2).putShort((short) 16);
        header.put("data".getBytes(StandardCharsets.US_ASCII)).putInt((int) (2 * samples));
        return header.array();
    }
}
