package mode13.emulator.crosscheck;

import static org.assertj.core.api.Assertions.assertThat;

import mode13.emulator.core.Reg;
import mode13.testing.Nasm;
import mode13.testing.Needs;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where the engines have disagreed. Each program leaves in EAX what Intel's manual says that it should. */
class SettledDifferencesTest {
    private static final String DATA = """
            unnormal: dw 0, 0, 0, 4000h, 4000h
            tiny: dw 0, 0, 0, 8000h, 1
            huge: dd 1e20
            infinity: dd 7f800000h
            small: dd 1e-20
            result: times 108 db 0
            """;

    @BeforeAll
    static void needUnicorn() {
        Needs.unicorn();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            fld tword [unnormal]|fistp qword [result]|mov eax, [result + 4];     80000000
            fld tword [unnormal]|fnstenv [result]|mov ax, [result + 4];          BFFF
            fld tword [tiny]|fnstenv [result]|mov ax, [result + 4];              3FFF
            fld1|fld tword [unnormal]|fyl2x|fstp dword [result]|mov eax, [result]; FFC00000
            mov si, self|mov di, result|inc cx|self: db 0f3h, 0f2h, 0a4h|mov al, [result]; F3
            push 3000h|pop es|mov word [es:0], 7|fild qword [es:-4]|fistp qword [result]|mov eax, [result + 4]; 0
            push 3000h|pop es|fld1|fchs|fistp qword [es:-4]|mov eax, [es:dword 10000h]; FFFFFFFF
            push 3000h|pop es|fld1|fstp qword [es:-4]|mov eax, [es:dword 10000h];  3FF00000
            mov ebx, -2|xor ax, ax|mov ds, ax|mov eax, [ebx];                    FFFFFFFF
            """)
    void theEnginesNowGiveNoReportOn(String source, String eax) {
        check(source, eax);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            mov esp, 12345678h|o32 enter 0, 0|mov eax, ebp;                      12345674
            xor sp, sp|o32 enter 0, 1|pop eax;                                   FFFC
            mov sp, 800h|mov dword [-4], 0d3ff6666h|mov bx, on|jmp 0fffch|on: pop eax; 0
            fldz|fdiv st0|fnstsw ax|and ax, 0ffh;                                1
            fchs|fnstsw ax|and ax, 0ffh;                                         41
            times 9 fld1|fnstsw ax|and ax, 2ffh;                                 241
            fld1|mov al, 7fh|inc al|fcomi st0|pushf|pop ax|and ax, 8d5h;         40
            fld dword [infinity]|fsin|fstp dword [result]|mov eax, [result];     FFC00000
            fld1|fldz|fyl2x|fstp dword [result]|mov eax, [result];               FF800000
            fld dword [small]|f2xm1|ftst|fnstsw ax|and ax, 4500h;                0
            fld1|fld dword [small]|fyl2xp1|ftst|fnstsw ax|and ax, 4500h;         0
            fld dword [infinity]|fxtract|fstp dword [result]|mov eax, [result];  7F800000
            fld dword [infinity]|fldz|fscale|fstp dword [result]|mov eax, [result]; FFC00000
            fld1|fld dword [huge]|fprem|fnstsw ax|and ax, 400h;                  0
            fldpi|fldl2e|fadd st0|fld1|fsubp|fprem1|ftst|fnstsw ax|and ax, 4500h; 100
            fld dword [huge]|fisttp dword [result]|mov eax, [result];            80000000
            fld dword [huge]|fbstp [result]|mov eax, [result + 6];               FFFFC000
            fldcw [result]|fnstenv [result]|fnstcw [result]|mov al, [result]|and al, 3fh; 3F
            """)
    void unicornIsKnownToBeWrongOn(String source, String eax) {
        assertThat(check(source, eax).excused(Excuse.KNOWN_FAULT)).isPositive();
    }

    private static CrossCheck check(String source, String eax) {
        try (Checked checked = new Checked(Nasm.assemble(source.replace('|', '\n') + "\nhlt\n" + DATA))) {
            checked.machine.run(100);
            assertThat(checked.check.difference()).isEmpty();
            assertThat(checked.machine.cpu.get(Reg.EAX)).inHexadecimal().isEqualTo(Integer.parseUnsignedInt(eax, 16));
            return checked.check;
        }
    }
}
