package mode13.emulator.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import mode13.emulator.BareMachine;
import mode13.emulator.Ending;
import mode13.emulator.Machine;
import mode13.emulator.core.Mark;
import mode13.emulator.core.Reg;
import mode13.emulator.jvm.JvmEngine.Compile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the 286's vectors do not reach: later instructions, faults and the trap flag. */
class IntegerTest {
    private static final String HOOK = "mov word [fs:4 * %d], handler\nmov [fs:4 * %1$d + 2], cs\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mov eax, -1 / mov ah, 12h / inc ax                                     | FFFF1300
            mov eax, -1 / mov ecx, eax / mul ecx / xchg eax, edx                   | FFFFFFFE
            mov eax, -7 / cdq / mov ecx, 2 / idiv ecx / shl eax, 8 / mov al, dl    | FFFFFDFF
            mov edx, 0FFFFFFFEh / or eax, -1 / mov ecx, eax / div ecx              | FFFFFFFF
            mov edx, 0FFFFFh / mov eax, 0FFFFFFFEh / mov ecx, 100001h / div ecx        | FFFFF000
            mov edx, 0FFFFFFFDh / mov eax, 0 / or ecx, -1 / div ecx                    | FFFFFFFD
            mov edx, 3FFFFFFFh / mov eax, 0 / mov ecx, 7FFFFFFFh / idiv ecx            | 7FFFFFFE
            mov eax, 80000000h / add eax, eax / seto al / setc ah                  | 00000101
            mov eax, 1 / cmp eax, 80000000h / setb al / setg ah                    | 00000101
            mov eax, 12345678h / bswap eax                                         | 78563412
            mov eax, 12345678h / mov ebx, 9ABCDEF0h / shld eax, ebx, 12            | 456789AB
            mov ax, 1234h / mov bx, 0ABCDh / shrd ax, bx, 4                        | 0000D123
            mov ebx, 00F00100h / bsr eax, ebx / bsf cx, bx / mov ah, cl            | 00000817
            mov cx, -9 / bts [0F02h], cx / mov ax, [0F00h]                         | 00000080
            mov bl, 80h / movsx eax, bl                                            | FFFFFF80
            mov ax, 3 / mov bx, 4 / xadd ax, bx / mov ah, bl                       | 00000307
            mov bx, 9 / cmpxchg [0F00h], bx / cmpxchg [0F00h], cx                  | 00000009
            mov bx, 5 / stc / cmovc ax, bx / cmovnc ax, sp                         | 00000005
            mov ebx, 400h / mov dword [1008h], 77 / mov eax, [4 * ebx + 8]         | 0000004D
            mov ebx, 7FFFFFF0h / mov [ebx], ebx / mov eax, [ebx]                   | FFFFFFFF
            push 2000h / pop gs / mov byte [gs:0], 42h / mov ax, [0FFFFh]          | 00004200
            mov ecx, 10001h / l: inc eax / a32 loop l                              | 00010001
            mov bp, 800h / mov word [7FEh], 5 / enter 6, 2 / mov ax, [bp - 2]      | 00000005
            nop / nop / rdtsc                                                      | 00000002
            inc ax / cpuid / xchg eax, edx                                         | 00008011
            push 7000h / popf / pushf / pop ax                                     | 00007002
            mov di, 0FFE0h / mov cx, 100 / mov al, 7 / rep stosb / mov ax, [43h]   | 00000007
            mov dword [1000h], 30201h / mov si, 1000h / lea di, [si + 3] / mov cx, 99 / rep movsw / mov eax, [10C0h] | 01030201
            """)
    void givesEax(String lines, String eax) {
        assertThat(BareMachine.run(lines.replace(" / ", "\n")).cpu.get(Reg.EAX))
                .isEqualTo(Integer.parseUnsignedInt(eax, 16));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0  | div bl
            0  | aam 0
            6  | ud2
            6  | db 0F0h, 90h
            6  | addps xmm0, xmm1
            13 | db 15 dup (26h), 90h
            """)
    void aFaultReturnsToItsInstruction(int vector, String instruction) {
        Machine machine = BareMachine.run(
                HOOK.formatted(vector) + "mov di, fault\nfault: " + instruction, "handler: pop si\nhlt");
        assertThat(machine.cpu.get(Reg.SI)).isEqualTo(machine.cpu.get(Reg.DI));
    }

    /** Compiled code hands an instruction back at a watched byte, and must not have stored anything by then. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mov sp, 2004h / mov dword [2000h], 10100200h / call far [2000h]              | 12000
            push 0 / pop ss / mov sp, 204h / int 80h                                     | 001FE
            mov sp, 2000h / mov bp, 1FFCh / mov word [1FFAh], 77 / enter 0, 3            | 11FF8
            """)
    void anInstructionThatOverwritesItsOwnOperandReadsTheOldOne(String lines, String watched) {
        List<Machine> machines = new ArrayList<>();
        for (Compile policy : List.of(Compile.NEVER, Compile.ALWAYS)) {
            Machine machine = new BareMachine(lines.replace(" / ", "\n") + "\nhlt", policy).machine;
            machine.setSkipsIdleLoops(false);
            machine.memory.mark(Integer.parseInt(watched, 16), 1, Mark.WATCH_WRITE, true);
            while (machine.clock.now() < 100) {
                machine.run(100);
            }
            machines.add(machine);
        }
        BareMachine.assertSameState(machines.get(1), machines.get(0));
    }

    @Test
    void noTrapFollowsAnInt() {
        Machine machine =
                BareMachine.run(HOOK.formatted(1) + "push 100h\npopf\nint 80h\npush 0\npopf", "handler: inc bx\niret");
        assertThat(machine.cpu.get(Reg.BX)).isEqualTo(2);
    }

    @Test
    void theTrapFlagInterruptsAfterEachInstructionButALoadOfSs() {
        Machine machine = BareMachine.run(
                HOOK.formatted(1) + "push 100h\npopf\nmov cx, 3\nrep lodsb\npush ss\npop ss\nnop\npush 0\npopf",
                "handler: inc bx\niret");
        assertThat(machine.cpu.get(Reg.BX)).isEqualTo(8);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            addps xmm0, xmm1 | SSE is not emulated, at 1000:0101 (addps xmm0, xmm1)
            paddb mm0, mm1   | MMX is not emulated, at 1000:0101 (paddb mm0, mm1)
            mov cr0, eax     | protected mode is not emulated, at 1000:0101 (mov cr0, eax)
            """)
    void whatIsNotEmulatedIsNamed(String instruction, String line) {
        Machine machine = new BareMachine("nop\n" + instruction, Compile.ALWAYS).machine;
        machine.run(100);
        assertThat(machine.ending()).contains(new Ending.Failed(line));
        assertThat(machine.clock.now()).isEqualTo(1);
    }
}
