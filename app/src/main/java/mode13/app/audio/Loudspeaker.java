package mode13.app.audio;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays sound as it comes, on a thread of its own that starts at the first sound. The machine never waits for it: what
 * comes faster than it can be played is dropped.
 */
public final class Loudspeaker implements AudioOutput, AutoCloseable {
    private static final int BLOCK_SAMPLES = SAMPLES_PER_SECOND / 100;
    private static final int MOST_BLOCKS = 10;
    private static final int MOST_MESSAGES = 1000;
    /** With no block for this long, the program is paused, and its notes must not ring on. */
    private static final int PAUSE_MILLIS = 250;

    /** What sound is played on. */
    interface Device extends AutoCloseable {
        /** Takes little-endian samples, and waits while it has no room for them. */
        void play(byte[] samples);

        void midi(int status, int first, int second);

        void hush();

        @Override
        void close();
    }

    private final Supplier<Device> opener;
    private final BlockingQueue<byte[]> blocks = new ArrayBlockingQueue<>(MOST_BLOCKS);
    /** Apart from the blocks, so that a program's choice of instruments outlasts the time that opening takes. */
    private final BlockingQueue<Integer> messages = new ArrayBlockingQueue<>(MOST_MESSAGES);

    private final ByteBuffer block = ByteBuffer.allocate(2 * BLOCK_SAMPLES).order(ByteOrder.LITTLE_ENDIAN);
    private volatile @Nullable Thread player;

    /** Plays on the host's default device, and is silent if there is none. */
    public Loudspeaker() {
        this(JavaSound::new);
    }

    Loudspeaker(Supplier<Device> opener) {
        this.opener = opener;
    }

    @Override
    public void sample(int value) {
        if (value != 0) {
            start();
        }
        block.putShort((short) value);
        if (!block.hasRemaining()) {
            if (player != null) {
                blocks.offer(block.array().clone());
            }
            block.clear();
        }
    }

    @Override
    public void midi(int status, int first, int second) {
        start();
        messages.offer(status << 16 | first << 8 | second);
    }

    private void start() {
        if (player == null) {
            Thread thread = new Thread(this::play, "sound");
            thread.setDaemon(true);
            player = thread;
            thread.start();
        }
    }

    private void play() {
        try (Device device = opener.get()) {
            while (true) {
                byte[] samples = blocks.poll(PAUSE_MILLIS, TimeUnit.MILLISECONDS);
                if (samples == null) {
                    device.hush();
                    samples = blocks.take();
                }
                List<Integer> due = new ArrayList<>();
                messages.drainTo(due);
                due.forEach(message -> device.midi(message >> 16, message >> 8 & 0xFF, message & 0xFF));
                device.play(samples);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        Thread thread = player;
        if (thread != null) {
            thread.interrupt();
        }
    }
}
