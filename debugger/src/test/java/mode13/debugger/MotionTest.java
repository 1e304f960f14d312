package mode13.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MotionTest {
    private static final String CALLS = """
            start:  mov cx, 3
            first:  call down
            after:  mov cl, 9
            fill:   rep lodsb
            filled: mov cl, 5
            round:  inc bx
            close:  loop round
            done:   int 20h
            down:   push cx
            pushed: pop cx
                    dec cx
                    jz return
            deeper: call down
            back_up:nop
            return: ret
            """;

    @Test
    void nextPassesOverCallsRepeatsAndLoops() {
        Bench bench = Bench.of(CALLS);
        List<String> places = new ArrayList<>();
        for (int i = 0; i < 7; i++) {
            bench.type("next");
            places.add(bench.place());
        }
        assertThat(places).containsExactly("first", "after", "fill", "filled", "round", "close", "done");
        assertThat(bench.value("bx")).isEqualTo(5);
    }

    @Test
    void nextOverARecursiveCallEndsAtItsOwnDepth() {
        Bench bench = Bench.of(CALLS);
        bench.type("until deeper");
        long stack = bench.value("sp");
        bench.type("next");
        assertThat(bench.place()).isEqualTo("back_up");
        assertThat(bench.value("sp")).isEqualTo(stack);
    }

    @Test
    void finishIsNotMisledByPushesOrInnerCalls() {
        Bench bench = Bench.of(CALLS);
        bench.type("until pushed", "finish");
        assertThat(bench.place()).isEqualTo("after");
    }

    @Test
    void manyStepsAtOnceEndWhereFewAtATimeDo() {
        String source = """
                again:  mov cx, 1500
                        rep lodsb
                        mov ah, 0Fh
                        int 10h
                        mov cx, 2000
                busy:   loop busy
                        hlt
                        jmp again
                """;
        Bench few = Bench.of(source);
        List<Long> times = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            few.type("step 701");
            times.add(few.time());
        }
        Bench many = Bench.of(source);
        many.type("step " + 30 * 701);
        assertThat(many.time()).isEqualTo(times.get(29));
        many.type("back " + 25 * 701);
        assertThat(many.time()).isEqualTo(times.get(4));
    }

    @Test
    void backUndoesStepsOverServicesAndHalts() {
        Bench bench = Bench.of("""
                again:  mov ax, 0E41h
                        int 10h
                        hlt
                        mov cx, 3
                        rep lodsb
                        jmp again
                """);
        List<Long> times = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            times.add(bench.time());
            bench.type("step");
            assertThat(bench.value("cs")).isEqualTo(0x192);
        }
        bench.type("back 7");
        for (int i = 13; i > 0; i--) {
            assertThat(bench.time()).isEqualTo(times.get(i));
            bench.type("back");
        }
        assertThat(bench.time()).isZero();
        assertThat(bench.type("back")).first().isEqualTo("reached the start of the program");
    }

    @Test
    void stepEntersAHookedInterrupt() {
        Bench bench = Bench.of("mov ax, 2560h\nmov dx, hook\nint 21h\nint 60h\nret\nhook: iret");
        bench.type("step 4");
        assertThat(bench.place()).isEqualTo("hook");
    }

    @Test
    void theEndCanBeUndoneAndReplayPrintsNothing() {
        Bench bench = Bench.of("mov al, 'x'\nint 29h\nmov ax, 4C07h\nlast: int 21h");
        assertThat(bench.type("continue")).containsExactly("exited with code 7");
        assertThat(bench.type("step")).containsExactly("exited with code 7");
        bench.type("back");
        assertThat(bench.place()).isEqualTo("last");
        assertThat(bench.type("goto 0", "continue")).containsExactly("exited with code 7");
        assertThat(bench.printed).hasToString("x");
    }

    @Test
    void aFailureCanBeUndoneOrSkipped() {
        Bench bench = Bench.of("nop\nbefore: nop\nbad: addps xmm0, xmm1\non: int 20h");
        assertThat(bench.debugger.go().step(9).reason()).isEqualTo(Stop.Reason.FAILED);
        bench.type("back");
        assertThat(bench.place()).isEqualTo("before");
        assertThat(bench.type("continue", "set ip = on", "continue")).containsExactly("exited with code 0");
    }

    @Test
    void runningReplaysTheFutureAndAnEditDiscardsIt() {
        Bench bench = Bench.of("mov ah, 0\nint 16h\nmov ah, 4Ch\nint 21h");
        assertThat(bench.type("frame", "key 7", "continue")).containsExactly("exited with code 55");
        assertThat(bench.type("goto 0", "continue")).containsExactly("exited with code 55");
        assertThat(bench.notices).isEmpty();
        assertThat(bench.type("goto 0", "set bx = 1", "continue"))
                .first()
                .asString()
                .contains("only input can end");
        assertThat(bench.notices).singleElement().asString().startsWith("discarded the future");
    }

    @Test
    void aKeyThatIsDownStillComesUpAfterTheFutureIsDiscarded() {
        Bench bench = Bench.of("again: in al, 60h\njmp again");
        bench.type("key esc", "frame 20", "goto 1000", "set bx = 1");
        assertThat(bench.value("al")).isEqualTo(1);
        bench.type("frame 20");
        assertThat(bench.value("al")).isEqualTo(0x81);
    }

    @Test
    void aStepIntoAWaitForAKeyEnds() {
        Bench bench = Bench.of("int 16h\nafter: ret");
        assertThat(bench.debugger.go().step(1).reason()).isEqualTo(Stop.Reason.WAITING);
        bench.type("key space", "step");
        assertThat(bench.place()).isEqualTo("after");
    }

    @Test
    void continueEndsAfterItsFrames() {
        Bench bench = Bench.demo("snake");
        bench.type("break quit", "continue for 3");
        assertThat(bench.debugger.snapshot().frame).isEqualTo(3);
    }

    @Test
    void aCancelledSearchReturnsToWhereItBegan() {
        Bench bench = Bench.demo("snake");
        bench.type("break quit", "frame 50");
        long time = bench.time();
        bench.debugger.cancellation.request();
        assertThat(bench.type("reverse-continue")).first().isEqualTo("cancelled");
        assertThat(bench.type("pixel 0 0")).containsExactly("cancelled");
        assertThat(bench.time()).isEqualTo(time);
    }

    @Test
    void aProfileCountsEachInstructionOnce() {
        Bench bench = Bench.of("mov cx, 50000\nround: inc bx\nloop round\nret");
        bench.type("profile on", "goto 60000", "back 9", "goto 5", "continue");
        assertThat(bench.type("disasm round 1")).last().asString().startsWith("      50000 ");
    }
}
