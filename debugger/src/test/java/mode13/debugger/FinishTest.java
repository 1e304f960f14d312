package mode13.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FinishTest {
    /** A routine with something before and after its many calls. Bars part the lines of those. */
    private static Bench inRoutine(String before, int calls, String after) {
        Bench bench = Bench.of("""
                        call routine
                caller: int 20h
                other:  int 20h
                routine:%s
                inside: mov ecx, %d
                again:  call leaf
                        dec ecx
                        jnz again
                        %s
                leaf:   inc ebx
                        ret
                """.formatted(before, calls, after).replace('|', '\n'));
        bench.type("set ebx = 0", "until inside");
        return bench;
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            nop;        ret;                                   caller; 0
            nop;        nop;                                   caller; 1
            pusha;      popa|ret;                              caller; 0
            nop;        pop si|push si|ret;                    caller; 0
            nop;        pop si|push other|ret;                 other;  0
            push other; ret;                                   other;  0
            sub sp, 900;add sp, 900|call leaf|ret;             caller; 1
            nop;        pop si|pop di|pop di|push other|ret;   other;  0
            nop;        add sp, 8|mov word [4], other|ret;     other;  0
            add sp, 8;  mov word [4], other|ret;               other;  0
            """)
    void findsTheReturnAfterFewCallsAndAfterMany(String before, String after, String place, int lastCalls) {
        for (int calls : new int[] {3, 50_000}) {
            Bench bench = inRoutine(before, calls, "mov [1000h], ebx|" + after);
            bench.type("finish");
            assertThat(bench.place()).isEqualTo(place);
            assertThat(bench.value("dword [1000h]")).isEqualTo(calls);
            assertThat(bench.value("ebx")).isEqualTo(before.equals("pusha") ? 0 : calls + lastCalls);
            assertThat(bench.debugger.isInPast()).isFalse();
        }
    }

    @Test
    @Timeout(10)
    void aHundredMillionCallsRunCompiled() {
        Bench bench = inRoutine("nop", 100_000_000, "ret");
        bench.type("finish");
        assertThat(bench.place()).isEqualTo("caller");
    }

    @Test
    void aBreakpointAmongManyCallsStopsIt() {
        Bench bench = inRoutine("nop", 50_000, "late: ret");
        assertThat(bench.type("break late", "finish").get(0)).startsWith("breakpoint 1");
        assertThat(bench.place()).isEqualTo("late");
    }

    @Test
    void aBreakpointThatDoesNotCountChangesNothing() {
        Bench bench = inRoutine("nop", 3, "pop si|popped: push si|ret");
        bench.type("break popped if 0", "finish");
        assertThat(bench.place()).isEqualTo("caller");
    }

    @ParameterizedTest
    @ValueSource(strings = {"08h", "1Ch"})
    void theReturnOfAHookedTimerIsNotTheRoutines(String vector) {
        String hook = "mov ah, 25h|mov al, " + vector + "|mov dx, tick|int 21h|pusha";
        String handler = "tick: call leaf|mov al, 20h|out 20h, al|iret";
        for (int calls : new int[] {3, 50_000}) {
            Bench bench = inRoutine(hook, calls, "popa|pop si|hlt|push si|ret|" + handler);
            bench.type("finish");
            assertThat(bench.place()).isEqualTo("caller");
            assertThat(bench.value("ebx")).isEqualTo(1);
        }
    }
}
