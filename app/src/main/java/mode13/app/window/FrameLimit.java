package mode13.app.window;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import mode13.emulator.vga.Picture;

/** Counts played frames for {@code --frames}. It acts on the machine's thread, so that not one more is played. */
final class FrameLimit implements Consumer<Supplier<Picture>> {
    private volatile Runnable reached = () -> {};
    private long left;

    FrameLimit(Optional<Integer> frames) {
        left = frames.map(Integer::longValue).orElse(Long.MAX_VALUE);
    }

    /** Call it before playing. */
    void whenReached(Runnable action) {
        reached = action;
        if (left == 0) {
            action.run();
        }
    }

    @Override
    public void accept(Supplier<Picture> picture) {
        if (--left == 0) {
            reached.run();
        }
    }
}
