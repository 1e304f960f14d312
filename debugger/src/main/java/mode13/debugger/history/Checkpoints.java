package mode13.debugger.history;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import mode13.emulator.Checkpoint;

/** The saved moments, within a limit of bytes. They thin out with their distance from the user; the first stays. */
final class Checkpoints {
    private static final int MOST = 1000;

    /** A state, and how many inputs it has had. */
    record Moment(Checkpoint state, int inputs) {
        long time() {
            return state.time();
        }
    }

    private final long limit;
    private final NavigableMap<Long, Moment> moments = new TreeMap<>();
    private final IdentityHashMap<byte[], Integer> pageUsers = new IdentityHashMap<>();
    private long bytes;

    Checkpoints(long limit) {
        this.limit = limit;
    }

    long bytes() {
        return bytes;
    }

    Moment atOrBefore(long time) {
        return Objects.requireNonNull(moments.floorEntry(time)).getValue();
    }

    void add(Moment moment) {
        if (moments.putIfAbsent(moment.time(), moment) != null) {
            return;
        }
        bytes += moment.state.overheadBytes();
        for (byte[] page : moment.state.pages()) {
            if (pageUsers.merge(page, 1, Integer::sum) == 1) {
                bytes += page.length;
            }
        }
        while (moments.size() > 1 && (bytes > limit || moments.size() > MOST)) {
            remove(leastMissed(moment.time()));
        }
    }

    void dropAfter(long time) {
        List.copyOf(moments.tailMap(time, false).values()).forEach(this::remove);
    }

    private void remove(Moment moment) {
        moments.remove(moment.time());
        bytes -= moment.state.overheadBytes();
        for (byte[] page : moment.state.pages()) {
            if (pageUsers.merge(page, -1, Integer::sum) == 0) {
                pageUsers.remove(page);
                bytes -= page.length;
            }
        }
    }

    /** The one that leaves the smallest gap for its distance from now or from the end. */
    private Moment leastMissed(long now) {
        Moment[] all = moments.values().toArray(Moment[]::new);
        Moment last = all[all.length - 1];
        Moment least = last;
        double leastLoss = Double.MAX_VALUE;
        for (int i = 1; i < all.length - 1; i++) {
            long distance = Math.min(Math.abs(now - all[i].time()), last.time() - all[i].time());
            double loss = (all[i + 1].time() - all[i - 1].time()) / (distance + 1.0);
            if (loss < leastLoss) {
                leastLoss = loss;
                least = all[i];
            }
        }
        return least;
    }
}
