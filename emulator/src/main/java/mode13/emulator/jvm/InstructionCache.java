package mode13.emulator.jvm;

import mode13.emulator.core.Memory;
import mode13.emulator.jvm.lower.Lowered;
import mode13.emulator.jvm.lower.Lowering;
import org.jspecify.annotations.Nullable;

/** Lowered instructions by address. Each is compared with memory when it is used, so stores need not tell it. */
final class InstructionCache {
    private static final int SETS = 1 << 14;
    private static final int WAYS = 4;

    private final @Nullable Lowered[] entries = new Lowered[SETS * WAYS];
    private final Memory memory;
    private final Patches patches;

    InstructionCache(Memory memory, Patches patches) {
        this.memory = memory;
        this.patches = patches;
    }

    Lowered get(int base, int ip, int stack) {
        int first = (base + ip) % SETS * WAYS;
        for (int way = first; way < first + WAYS; way++) {
            Lowered known = entries[way];
            if (known != null && isAt(known, base, ip) && suits(known, stack) && known.signature.holds()) {
                return known;
            }
        }
        Lowered latest = entries[first];
        if (latest != null && isAt(latest, base, ip) && latest.hasRun()) {
            latest.signature.forEachChanged(patches::note);
        }
        Lowered lowered = Lowering.lower(memory, base, ip, stack, patches::isPatched);
        System.arraycopy(entries, first, entries, first + 1, WAYS - 1);
        entries[first] = lowered;
        return lowered;
    }

    private static boolean isAt(Lowered instruction, int base, int ip) {
        return instruction.ip == ip && instruction.base == base;
    }

    private static boolean suits(Lowered instruction, int stack) {
        return instruction.stackBefore == Lowered.ANY_STACK || instruction.stackBefore == stack;
    }
}
