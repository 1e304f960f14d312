package mode13.emulator;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.LongStream;
import mode13.emulator.core.Pages;
import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;
import org.jspecify.annotations.Nullable;

/** The machine's whole state at one time. It shares the pages that have not changed with an earlier checkpoint. */
public final class Checkpoint {
    private final long time;
    private final @Nullable Ending ending;
    private final List<byte[]> pages = new ArrayList<>();
    private final long[] values;

    Checkpoint(long time, @Nullable Ending ending, List<Stateful> parts, @Nullable Checkpoint earlier) {
        this.time = time;
        this.ending = ending;
        List<byte[]> earlierPages = earlier == null ? List.of() : earlier.pages;
        LongStream.Builder saved = LongStream.builder();
        State saving = new State() {
            @Override
            public long value(long value) {
                saved.add(value);
                return value;
            }

            @Override
            public void bytes(byte[] bytes) {
                for (int from = 0; from < bytes.length; from += Pages.SIZE) {
                    byte[] old = pages.size() < earlierPages.size() ? earlierPages.get(pages.size()) : new byte[0];
                    pages.add(Pages.copy(bytes, from, old));
                }
            }
        };
        parts.forEach(part -> part.transfer(saving));
        values = saved.build().toArray();
    }

    void restore(List<Stateful> parts) {
        Iterator<byte[]> nextPage = pages.iterator();
        State restoring = new State() {
            private int nextValue;

            @Override
            public long value(long value) {
                return values[nextValue++];
            }

            @Override
            public void bytes(byte[] bytes) {
                ByteBuffer target = ByteBuffer.wrap(bytes);
                while (target.hasRemaining()) {
                    target.put(nextPage.next());
                }
            }
        };
        parts.forEach(part -> part.transfer(restoring));
    }

    public long time() {
        return time;
    }

    @Nullable
    Ending ending() {
        return ending;
    }

    /** Its pages, to weigh a history by: a shared page is the same array in each checkpoint. Do not change them. */
    public List<byte[]> pages() {
        return Collections.unmodifiableList(pages);
    }

    /** What it takes in memory besides its pages, roughly. */
    public long overheadBytes() {
        return (long) Long.BYTES * (values.length + pages.size());
    }

    public boolean sameStateAs(Checkpoint other) {
        return Arrays.equals(values, other.values) && Arrays.deepEquals(pages.toArray(), other.pages.toArray());
    }
}
