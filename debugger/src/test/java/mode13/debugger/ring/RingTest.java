package mode13.debugger.ring;

import static org.assertj.core.api.Assertions.assertThat;

import mode13.debugger.Bench;
import org.junit.jupiter.api.Test;

class RingTest {
    private final Bench bench = Bench.of("ret\ncursor: dw 4\nslots: dw 321, 642, 0FFFFh, 5");

    @Test
    void listsNewestFirstAcrossTheWrapWithoutEmptySlots() {
        assertThat(bench.type("ring define r slots 4 2 cursor cursor empty -1", "ring r"))
                .containsExactly("  1  0x0282  (2, 2)  head", "  0  0x0141  (1, 1)", "  3  0x0005  (5, 0)  tail");
        assertThat(bench.notices).isEmpty();
    }

    @Test
    void liveLimitsTheEntriesAndTheCursorMayBeAnExpression() {
        assertThat(bench.type("set bx = 1", "ring define r slots 4 2 cursor = 2*bx live 2", "ring"))
                .containsExactly("  0  0x0141  (1, 1)  head", "  3  0x0005  (5, 0)  tail");
    }

    @Test
    void flagsACursorOutsideTheRing() {
        bench.type("ring define r slots 4 2 cursor cursor", "set word [cursor] = 8", "ring");
        assertThat(bench.notices).singleElement().asString().contains("outside the ring", "0192:010b");
    }

    @Test
    void staysWhereItIsWhenDsChanges() {
        bench.type("ring define r slots 4 2 cursor cursor", "set ds = 0");
        assertThat(bench.type("ring")).first().asString().contains("(2, 2)");
    }

    @Test
    void theDefaultIsTheLastDeclaredEvenUnderAnOldName() {
        bench.type("ring define a slots 4 2 cursor cursor", "ring define b slots 4 2 cursor cursor");
        bench.type("ring define a slots 1 2 cursor = 0");
        assertThat(bench.type("ring")).containsExactly("  0  0x0141  (1, 1)  head  tail");
        assertThat(bench.type("restart", "ring")).hasSize(1);
    }
}
