package mode13.emulator.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HexFormat;
import mode13.emulator.BareMachine;
import mode13.emulator.Machine;
import mode13.emulator.core.Reg;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class X87Test {
    /** "ld 1.5" pushes a number, and "rc N" picks a rounding mode. */
    private static final String MACROS = """
            %macro ld 1
                    fld qword [%%value]
                    jmp %%over
            %%value: dq %1
            %%over:
            %endmacro
            %macro rc 1
                    mov word [0E00h], 37Fh | %1 << 10
                    fldcw [0E00h]
            %endmacro
                    mov di, 0F00h
            """;

    private static Machine run(String lines, String data) {
        return BareMachine.run(MACROS + lines.replace(" / ", "\n"), data);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ld 8.0 / ld 2.0 / fsubp st1, st0                    | 6
            ld 8.0 / ld 2.0 / fdivrp st1, st0                   | 0.25
            ld 8.0 / ld 2.0 / fsubr st0, st1                    | 6
            mov word [di], -3 / ld 6.0 / fidivr word [di]       | -0.5
            ld 1.0 / fsin                                       | 0.8414709848078965
            ld 1.0e9 / fcos                                     | 0.8378871813639024
            ld 1.0 / fsincos / fdivp st1, st0                   | 1.5574077246549023
            ld 1.0 / fptan / faddp st1, st0                     | 2.5574077246549023
            ld 1.0 / ld -1.0 / fpatan                           | 2.356194490192345
            ld 3.0 / ld 1024.0 / fyl2x                          | 30
            ld 2.0 / ld 0.25 / fyl2xp1                          | 0.6438561897747247
            ld 0.5 / f2xm1                                      | 0.41421356237309503
            ld -2.9 / ld 5.0 / fscale                           | 1.25
            ld 40.0 / fxtract / fsubp st1, st0                  | 3.75
            ld 3.0 / ld -5.0 / fprem                            | -2
            ld 0.1 / ld 1.0 / fprem                             | 0.09999999999999995
            ld 3.0 / ld 5.0 / fprem1                            | -1
            ld 2.5 / frndint                                    | 2
            rc 1 / ld -2.1 / frndint                            | -3
            rc 2 / ld 2.1 / frndint                             | 3
            rc 3 / ld -2.9 / frndint                            | -2
            fldl2e / fldln2 / fmulp st1, st0 / fldl2t / fmulp st1, st0 / fldlg2 / fmulp st1, st0 | 1
            ld 1.0 / ld 2.0 / fcomi st0, st1 / fcmovnbe st0, st1 | 1
            ld 1.0 / ld 2.0 / fcomi st0, st1 / fcmovb st0, st1   | 2
            ld 1.0 / ld 2.0 / db 0DDh, 0C9h                     | 1
            ld 1.0 / ld 2.0 / db 0DFh, 0D1h                     | 2
            ld 1.0 / ld 2.0 / ffreep st0                        | 1
            ld 1.0 / ld 2.0 / fincstp                           | 1
            ld 7.0 / ld 2.0 / fnsave [di] / fldz / frstor [di] / fdivp st1, st0 | 3.5
            """)
    void leavesOnTop(String lines, double expected) {
        assertThat(run(lines, "").cpu.x87.get(0)).isCloseTo(expected, within(4 * Math.ulp(expected)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ld 1.0 / ld 2.0 / fcompp                 | 0000
            ld 2.0 / ld 1.0 / fcompp                 | 0100
            fldz / ftst                              | 7800
            fld1 / fldz / fdivp st1, st0             | 3804
            ld -1.0 / fsqrt                          | 3801
            ld -1.0 / fsqrt / fnclex / fucom st0     | 7D00
            ld -1.0 / fsqrt / fnclex / fcom st0      | 7D01
            ld 1.0e300 / fmul st0, st0               | 3808
            fadd st0, st1                            | 0041
            times 9 fld1                             | 3A41
            fxam                                     | 4100
            ld -1.0 / fxam                           | 3E00
            ld 2.0 / ld 13.0 / fprem                 | 7100
            ld 1.0e19 / fsincos                      | 3C00
            ld 40000.0 / fistp word [di]             | 0001
            """)
    void setsTheStatusWord(String lines, String status) {
        assertThat(run(lines + " / fnstsw ax", "").cpu.get(Reg.AX)).isEqualTo(Integer.parseInt(status, 16));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ld 32769.0 / fistp word [di]                             | 0080                 |
            ld -2.5 / fistp dword [di]                               | FEFFFFFF             |
            ld 2.9 / fisttp word [di]                                | 0200                 |
            rc 2 / ld -2.5 / fistp qword [di]                        | FEFFFFFFFFFFFFFF     |
            ld 1.0e19 / fistp qword [di]                             | 0000000000000080     |
            rc 3 / ld 0.1 / fstp dword [di]                          | CCCCCC3D             |
            times 8 fld1 / fninit / fstp dword [di]                  | 0000803F             |
            times 8 fldz / fld1 / fstp qword [di]                    | 000000000000F03F     |
            ld -1.5 / fstp tword [di]                                | 00000000000000C0FFBF |
            ld -1234.5 / fbstp [di]                                  | 34120000000000000080 |
            fbld [v] / fld1 / fxch / fbstp [di]                      | 99999999999999999900 | dq 9999999999999999h, 99h
            fild qword [v] / fld st0 / fstp st1 / fistp qword [di]   | EFCDAB8967452371     | dq 7123456789ABCDEFh
            fild qword [v] / fstp st0 / ld 1.152921504606846976e18 / fistp qword [di] | 0000000000000010 | dq 1 << 60 ^ 1
            fild qword [v] / fistp qword [di]                        | 010000000000DFFF     | dq -(21h << 48) + 1
            fild qword [v] / fchs / fistp qword [di]                 | FFFFFFFF05000000     | dq -5FFFFFFFFh
            fild qword [v] / rc 1 / fistp word [di]                  | 0080                 | dq 1 << 60 ^ 1
            fld tword [v] / fstp tword [di]                          | 35C26821A2DA0FC90070 | dq 0C90FDAA22168C235h, 7000h
            fld tword [v] / fstp qword [di]                              | 9A9999999999B9BF     | dq 0CCCCCCCCCCCCD000h, 0BFFBh
            fld tword [v] / fstp tword [di]                              | 00D0CCCCCCCCCCCCFBBF | dq 0CCCCCCCCCCCCD000h, 0BFFBh
            fldz / fld1 / fnstenv [di]                               | 7F030030FF4F         |
            """)
    void stores(String lines, String bytes, String data) {
        Machine machine = run(lines, data == null ? "" : "v: " + data);
        byte[] stored = machine.memory.peek(BareMachine.BASE + 0xF00, bytes.length() / 2);
        assertThat(HexFormat.of().withUpperCase().formatHex(stored)).isEqualTo(bytes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mov cx, 1000 / l: fld1 / call twice / fld1 / call twice / faddp st1, st0 / fistp word [di] / add ax, [di] / loop l | 4000
            mov cx, 1003 / l: fdecstp / loop l / fnstsw ax                                                                 | 10240
            """)
    void aLoopMayMeetCodeAtSeveralDepths(String lines, int ax) {
        assertThat(run(lines, "twice: fadd st0, st0\nret").cpu.get(Reg.AX)).isEqualTo(ax);
    }
}
