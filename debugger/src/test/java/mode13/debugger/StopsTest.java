package mode13.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StopsTest {
    private static final String COUNTER = """
            start:  inc bx
            store:  mov [value], bx
            load:   mov ax, [value]
            output: out 80h, al
                    jmp start
            value:  dw 0
            """;

    @Test
    void aConditionCountsInBothDirections() {
        Bench bench = Bench.of(COUNTER);
        assertThat(bench.type("break store if bx % 1000 == 0"))
                .containsExactly("breakpoint 1 at 0192:0101 if bx % 1000 == 0");
        bench.type("continue 30");
        assertThat(bench.value("bx")).isEqualTo(30_000);
        bench.type("reverse-continue 28");
        assertThat(bench.value("bx")).isEqualTo(2000);
        assertThat(bench.type("reverse-continue 2")).first().isEqualTo("reached the start of the program");
    }

    @Test
    void aConditionInAWaitThatIsSkippedStillSeesEveryValueAndTime() {
        Bench bench = Bench.of("mov dx, 3DAh\nlook: in al, dx\nseen: jmp look");
        // Three billion passes, which would take minutes if each were tested.
        bench.type("break seen if al == 2", "continue for 4200");
        assertThat(bench.time()).isEqualTo(60 * 100_000_000L);
        bench.type("restart", "break seen if $time == 1000000", "continue for 2");
        assertThat(bench.time()).isEqualTo(1_000_000);

        bench.type("delete", "break seen if al == 9", "continue for 2");
        assertThat(bench.value("al")).isEqualTo(9);
        bench.type("back 2");
        assertThat(bench.value("al")).isEqualTo(1);
    }

    @Test
    void watchpointsStopAfterTheAccessAndNameIt() {
        Bench bench = Bench.of(COUNTER);
        assertThat(bench.type("watch value+1", "continue").get(0)).contains("by 0192:0101 (mov [value], bx) at time 1");
        assertThat(bench.place()).isEqualTo("load");
        bench.type("delete 1", "rwatch value 2", "continue 2");
        assertThat(bench.place()).isEqualTo("output");
        assertThat(bench.value("ax")).isEqualTo(2);
    }

    @Test
    void deletingOneOfTwoOverlappingWatchpointsKeepsTheOther() {
        Bench bench = Bench.of(COUNTER);
        bench.type("watch value 2", "watch value", "continue", "delete 1", "continue for 1");
        assertThat(bench.value("bx")).isEqualTo(2);
    }

    @Test
    void aDisabledBreakpointIsPassedOver() {
        Bench bench = Bench.of(COUNTER);
        bench.type("break store", "break port 0x80", "disable 1", "continue");
        assertThat(bench.place()).isEqualTo("output");
        bench.type("enable 1", "continue");
        assertThat(bench.place()).isEqualTo("store");
    }

    @Test
    void whatAServiceWritesIsCreditedToItsInt() {
        Bench bench = Bench.demo("slashes");
        assertThat(bench.type("until toss", "watch a000:0000", "continue").get(0))
                .contains("(int 0x10)");
        assertThat(bench.value("cs")).isEqualTo(0x192);
        long first = bench.time();
        bench.type("continue", "reverse-continue");
        assertThat(bench.time()).isEqualTo(first);
    }

    @Test
    void interruptBreakpointsMeetIntsAndKeys() {
        Bench bench = Bench.demo("snake");
        assertThat(bench.type("break int 10h", "continue").get(1)).contains("int 0x10");
        assertThat(bench.type("break int 9", "key a", "continue").get(0)).isEqualTo("breakpoint 2 at int 0x09");
    }

    @Test
    void aBreakpointOutsideTheProgramIsSetWithAWarning() {
        Bench bench = Bench.demo("snake");
        assertThat(bench.type("break 130")).containsExactly("breakpoint 1 at 0192:0082");
        assertThat(bench.notices).singleElement().asString().contains("outside the program");
    }
}
