package mode13.emulator.jvm;

import mode13.emulator.core.Memory;
import mode13.emulator.jvm.lower.Lowered;
import mode13.emulator.jvm.lower.Lowering;
import org.jspecify.annotations.Nullable;

/** Lowered instructions by address. Each is compared with memory when it is used, so stores need not tell it. */
final class InstructionCache {
    private static final int SETS = 1 << 14;
    private static final int WAYS = 4;
    private static final int SPREAD = 0x9E3779B1;

    private final @Nullable Lowered[] entries = new Lowered[SETS * WAYS];
    private final Memory memory;
    private final Patches patches;

    InstructionCache(Memory memory, Patches patches) {
        this.memory = memory;
        this.patches = patches;
    }

    /** A loop that leaks x87 registers meets an instruction with many shapes of the stack, so those are spread. */
    Lowered get(int base, int ip, int stack) {
        int plainSet = (base + ip) % SETS * WAYS;
        Lowered known = find(plainSet, base, ip, Lowered.ANY_STACK);
        if (known != null) {
            return known;
        }
        int x87Set = (base + ip + ((stack + 1) * SPREAD >>> 16)) % SETS * WAYS;
        known = find(x87Set, base, ip, stack);
        if (known != null) {
            return known;
        }
        notePatches(entries[plainSet], base, ip);
        notePatches(entries[x87Set], base, ip);
        Lowered lowered = Lowering.lower(memory, base, ip, stack, patches::isPatched);
        int set = lowered.stackBefore == Lowered.ANY_STACK ? plainSet : x87Set;
        System.arraycopy(entries, set, entries, set + 1, WAYS - 1);
        entries[set] = lowered;
        return lowered;
    }

    private @Nullable Lowered find(int set, int base, int ip, int stack) {
        for (int way = set; way < set + WAYS; way++) {
            Lowered known = entries[way];
            if (known == null || isAt(known, base, ip) && known.stackBefore == stack && known.signature.holds()) {
                return known;
            }
        }
        return null;
    }

    private void notePatches(@Nullable Lowered latest, int base, int ip) {
        if (latest != null && isAt(latest, base, ip) && latest.hasRun()) {
            latest.signature.forEachChanged(patches::note);
        }
    }

    private static boolean isAt(Lowered instruction, int base, int ip) {
        return instruction.ip == ip && instruction.base == base;
    }
}
