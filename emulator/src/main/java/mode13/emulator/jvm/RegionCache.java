package mode13.emulator.jvm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import mode13.emulator.core.Board;
import mode13.emulator.core.CodeListener;
import mode13.emulator.core.Cpu;
import mode13.emulator.core.Mark;
import mode13.emulator.core.Memory;
import mode13.emulator.core.Slot;
import mode13.emulator.jvm.compile.Mode;
import mode13.emulator.jvm.compile.Region;
import org.jspecify.annotations.Nullable;

/**
 * Compiled regions by entry. A region whose bytes change is set aside, not thrown away, because a new class starts
 * cold: it is taken up again when its bytes return, as after a flipped opcode or a restored checkpoint.
 */
final class RegionCache implements CodeListener {
    private static final int MOST_REGIONS = 512;
    private static final int MOST_AT_ONE_ENTRY = 16;
    /** A region that is set aside within this many ticks has cost more than it saved. */
    private static final int SHORT_LIFE = 5000;

    /** Interpreting this many ticks takes about as long as a new class does to get up to speed. */
    private static final int PAYS_FOR_COMPILING = 100_000;

    private static final int LONGEST_BACKOFF = 8;

    /** A place that execution has jumped to. */
    static final class Entry {
        private final List<Cached> regions = new ArrayList<>(0);
        /** The active one that was found last. */
        private @Nullable Region latest;

        private int generation;
        private int wasted;
        int heat;

        /** Each region that was compiled here in vain doubles the wait for the next. */
        boolean isHot(int threshold) {
            return heat >= threshold << Math.min(wasted, LONGEST_BACKOFF);
        }
    }

    private static final class Cached {
        final Region region;
        final Entry entry;
        boolean active;
        boolean revived;
        long since;

        Cached(Region region, Entry entry) {
            this.region = region;
            this.entry = entry;
        }

        boolean hasPaid() {
            return region.ticksRun() >= PAYS_FOR_COMPILING;
        }
    }

    private final @Nullable Entry[] entries = new Entry[Memory.SIZE];
    private final Deque<Cached> oldestFirst = new ArrayDeque<>();
    private final List<Cached> active = new ArrayList<>();
    private final Board board;
    private final Patches patches;
    /** Goes up whenever a region that was set aside may have become current. */
    private int generation;

    RegionCache(Board board, Patches patches) {
        this.board = board;
        this.patches = patches;
    }

    @Nullable
    Entry entryAt(int address) {
        return entries[address];
    }

    /** The quick way to the region that ran here last, if it still suits. */
    @Nullable
    Region latestAt(Cpu cpu, Mode mode) {
        Entry entry = entries[cpu.pc()];
        Region region = entry == null ? null : entry.latest;
        return region != null && region.suits(cpu.get(Slot.CS), cpu.get(Slot.X87_STACK), mode) ? region : null;
    }

    Entry warm(int address, int heat) {
        Entry entry = entries[address];
        if (entry == null) {
            entry = new Entry();
            entries[address] = entry;
        }
        entry.heat = Math.min(entry.heat + heat, Integer.MAX_VALUE / 2);
        return entry;
    }

    /** Looks among the regions that were set aside too, if something has changed or the caller insists. */
    @Nullable
    Region find(Entry entry, int base, int stack, boolean thoroughly) {
        Mode mode = Mode.of(board);
        for (int i = 0; i < entry.regions.size(); i++) {
            Cached cached = entry.regions.get(i);
            if (cached.active && cached.region.suits(base, stack, mode)) {
                entry.latest = cached.region;
                return cached.region;
            }
        }
        if (thoroughly || entry.generation != generation) {
            entry.generation = generation;
            for (Cached cached : entry.regions) {
                if (cached.region.suits(base, stack, mode) && cached.region.isCurrent(board.memory)) {
                    cached.revived = true;
                    activate(cached);
                    return cached.region;
                }
            }
        }
        return null;
    }

    /** Whether an active region has compiled this byte. Its mark may be left from one that is active no more. */
    boolean covers(int address) {
        if (board.memory.has(address, Mark.CODE)) {
            for (int i = 0; i < active.size(); i++) {
                if (active.get(i).region.signature.covers(address)) {
                    return true;
                }
            }
        }
        return false;
    }

    void add(Entry entry, Region region) {
        if (entry.regions.size() == MOST_AT_ONE_ENTRY) {
            evict(entry.regions.get(0));
        } else if (oldestFirst.size() == MOST_REGIONS) {
            evict(oldestFirst.element());
        }
        Cached cached = new Cached(region, entry);
        entry.regions.add(cached);
        oldestFirst.add(cached);
        activate(cached);
    }

    private void activate(Cached cached) {
        cached.active = true;
        cached.since = board.clock.now();
        cached.entry.heat = 0;
        active.add(cached);
        byte[] marks = board.memory.marks;
        cached.region.signature.forEachAddress(address -> marks[address] |= Mark.CODE);
    }

    private void evict(Cached cached) {
        // One that is still in use will be compiled again, and push out another.
        cached.entry.wasted += cached.active || !cached.hasPaid() ? 1 : 0;
        cached.entry.regions.remove(cached);
        oldestFirst.remove(cached);
        active.remove(cached);
        cached.entry.latest = null;
    }

    private static void setAside(Cached cached) {
        cached.active = false;
        cached.entry.heat = 0;
        cached.entry.latest = null;
    }

    /** The marks on a region's other bytes stay. Each is cleared here in its turn, if its byte is ever changed. */
    @Override
    public void codeChanged(int address) {
        boolean costly = false;
        for (int i = active.size() - 1; i >= 0; i--) {
            Cached cached = active.get(i);
            if (cached.region.signature.covers(address)) {
                boolean inVain = !cached.revived && !cached.hasPaid();
                costly |= inVain || board.clock.now() - cached.since < SHORT_LIFE;
                cached.entry.wasted += inVain ? 1 : 0;
                setAside(cached);
                active.remove(i);
                // A service may be writing from inside the region, which must then return.
                board.clock.reschedule();
            }
        }
        if (costly) {
            patches.noteCostly(address);
        }
        board.memory.marks[address] &= ~Mark.CODE;
        generation++;
    }

    @Override
    public void invalidateAll() {
        active.forEach(RegionCache::setAside);
        active.clear();
        generation++;
        // A device may be calling from inside a region, which must then return.
        board.clock.reschedule();
    }

    List<Region> regions() {
        return oldestFirst.stream().map(cached -> cached.region).toList();
    }
}
