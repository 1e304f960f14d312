package mode13.emulator.crosscheck;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import mode13.emulator.core.Cpu;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Reg;
import mode13.emulator.core.Slot;
import mode13.emulator.core.X87;
import mode13.emulator.crosscheck.Mismatch.Kind;

/** Lists all that two engines have left different after an instruction. */
final class Comparison {
    private static final Reg[] REGISTERS = Reg.whole().toArray(new Reg[0]);
    private static final Slot[] HIDDEN_STATE = {Slot.SHADOW, Slot.REPEATING, Slot.SPLIT_REP, Slot.HALTED};
    private static final List<String> CONDITIONS = List.of("C0", "C1", "C2", "C3");
    private static final int[] CONDITION_BITS = {1 << 8, 1 << 9, 1 << 10, 1 << 14};
    private static final int EXCEPTION_BITS = 0x80FF;
    private static final int FLAGS_IN_FRAME = 4;

    private final StandIn first;
    private final StandIn second;
    private final List<Mismatch> found = new ArrayList<>();

    Comparison(StandIn first, StandIn second) {
        this.first = first;
        this.second = second;
    }

    /** The list is good until the next call. */
    List<Mismatch> mismatches(Cpu before) {
        found.clear();
        if (first.refusal != null || second.refusal != null) {
            compare(Kind.OTHER, "outcome", outcome(first), outcome(second));
            return found;
        }
        compare(Kind.OTHER, "time", first.board.clock.now(), second.board.clock.now());
        compare(Kind.OTHER, "port writes", first.portWrites, second.portWrites);
        registers(first.cpu, second.cpu);
        if (!first.cpu.x87.sameAs(second.cpu.x87)) {
            x87(first.cpu.x87, second.cpu.x87);
        }
        if (!first.stores.equals(second.stores)) {
            stores(before);
        }
        return found;
    }

    private static String outcome(StandIn engine) {
        return engine.refusal == null ? "it runs" : String.valueOf(engine.refusal.getMessage());
    }

    private void registers(Cpu a, Cpu b) {
        for (Reg register : REGISTERS) {
            compareBits(Kind.REGISTER, register, a.get(register), b.get(register));
        }
        for (Slot slot : HIDDEN_STATE) {
            compareBits(Kind.OTHER, slot, a.get(slot), b.get(slot));
        }
        int differing = a.flags() ^ b.flags();
        if (differing != 0) {
            for (Flag flag : Flag.values()) {
                compare(Kind.FLAG, flag, a.get(flag), b.get(flag));
                differing &= ~flag.mask;
            }
            compareBits(Kind.OTHER, "other bits of EFLAGS", a.flags() & differing, b.flags() & differing);
        }
    }

    private void x87(X87 a, X87 b) {
        compareBits(Kind.X87_STATE, "x87 control word", a.control(), b.control());
        compareBits(Kind.X87_STATE, "x87 top", a.stack().top(), b.stack().top());
        compareBits(Kind.X87_EXCEPTIONS, "x87 exceptions", a.status() & EXCEPTION_BITS, b.status() & EXCEPTION_BITS);
        for (int i = 0; i < CONDITION_BITS.length; i++) {
            int bit = CONDITION_BITS[i];
            compare(Kind.X87_CONDITION, CONDITIONS.get(i), (a.status() & bit) != 0, (b.status() & bit) != 0);
        }
        for (int i = 0; i < X87.DEPTH; i++) {
            boolean anyEmpty = a.stack().isEmpty(i) || b.stack().isEmpty(i);
            Object left = a.stack().isEmpty(i) ? "empty" : a.getExtended(i);
            Object right = b.stack().isEmpty(i) ? "empty" : b.getExtended(i);
            if (!left.equals(right)) {
                found.add(new Mismatch(anyEmpty ? Kind.X87_STATE : Kind.X87_VALUE, "ST" + i, left, right));
            }
        }
    }

    /** Only what the stores leave counts, not their order or whether an unchanged byte is stored. */
    private void stores(Cpu before) {
        Set<Integer> addresses = new TreeSet<>();
        first.stores.forEach(store -> addresses.add(store.place()));
        second.stores.forEach(store -> addresses.add(store.place()));
        if (before.get(Flag.TF)) {
            // The single-step trap has pushed the flags, which are judged in the register.
            int pushed = first.cpu.get(Slot.SS) + (first.cpu.get(Reg.SP) + FLAGS_IN_FRAME & 0xFFFF);
            addresses.removeAll(List.of(pushed, pushed + 1));
        }
        for (int address : addresses) {
            compareBits(Kind.BYTE, address, first.board.memory.peek(address), second.board.memory.peek(address));
        }
    }

    private void compareBits(Kind kind, Object place, int a, int b) {
        if (a != b) {
            found.add(new Mismatch(kind, place, a, b));
        }
    }

    private void compare(Kind kind, Object place, Object a, Object b) {
        if (!a.equals(b)) {
            found.add(new Mismatch(kind, place, a, b));
        }
    }
}
