package mode13.debugger.expr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import mode13.debugger.Bench;
import mode13.debugger.io.UserError;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionTest {
    private static final Bench BENCH = Bench.demo("snake");

    @ParameterizedTest
    @CsvSource(delimiterString = " is ", quoteCharacter = '"', textBlock = """
            304 is 304
            0x130 is 304
            130H is 304
            0130 is 304
            $0130 is 304
            01be is 446
            011b is 283
            0b10 is 2832
            0b1010 is 10
            0000_1011b is 11
            101b is 5
            17q is 15
            0A000h is 40960
            0 is 0
            '/' is 47
            1 + 2 * 3 - 4 / 2 is 5
            10 - 3 - 2 is 5
            1 << 2 + 1 is 8
            1 | 2 ^ 3 & 1 is 3
            2 & 2 == 2 is 0
            -7 % 3 is -1
            ~0 < !5 is 1
            0 && 1 / 0 is 0
            1 || 1 / 0 is 1
            0 ? 1:2 ? 3:4 is 3
            CX is 255
            if && !cf is 1
            flags is 29186
            $time is 0
            start + WIDTH is 576
            maze_cell.draw > maze is 1
            byte [start] is 184
            word [0] is 8397
            word [cs:si + 1] is 19
            word [0192:101] is 19
            word [sp + 2] is 8397
            dword [1a2:0] & 0xffffff is 5048
            """)
    void worksOut(String text, long value) {
        assertThat(BENCH.value(text)).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " says ", quoteCharacter = '"', textBlock = """
            1 + says expected a value at the end
            (1 says expected ')'
            1 2 says unexpected '2'
            1be says not a number
            a000 says for the hex number write 0xa000
            [bx] says byte [..]
            1 / ax says division by zero
            byte [0xa0000] says SEG:OFF
            99999999999999999999 says too large
            """)
    void refuses(String text, String message) {
        assertThatThrownBy(() -> BENCH.value(text))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(message);
    }

    @Test
    void printsHexAndDecimal() {
        assertThat(BENCH.type("print 196 * 320 + 132")).containsExactly("= 0xf584 62852");
        assertThat(BENCH.type("print -2")).containsExactly("= 0xfffffffe -2");
    }

    @Test
    void deepNestingDoesNotOverflowTheStack() {
        assertThatThrownBy(() -> BENCH.value("(".repeat(1000))).isInstanceOf(UserError.class);
        assertThatThrownBy(() -> BENCH.value("-".repeat(100_000))).hasMessageContaining("longer than");
    }
}
