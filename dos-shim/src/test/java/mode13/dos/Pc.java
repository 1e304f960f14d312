package mode13.dos;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mode13.emulator.Ending;
import mode13.emulator.Machine;
import mode13.emulator.core.Reg;
import mode13.emulator.jvm.JvmEngine;
import mode13.emulator.keyboard.Key;
import mode13.emulator.vga.Picture;
import mode13.testing.Nasm;

/** A booted machine for tests, with what its program has printed. */
final class Pc implements Host {
    /** Slow, so that a frame is short. */
    static final int CYCLES = 1000;

    /** What test programs can use: {@code show X} prints a word in hex, and {@code carry} prints CF. */
    private static final String MACROS = """
            %macro show 1
                push word %1
                call print_word
            %endmacro
            %macro carry 0
                pushf
                push ax
                sbb ax, ax
                neg ax
                show ax
                pop ax
                popf
            %endmacro
            %macro sys 2
                mov ax, %2
                int %1
            %endmacro
            %macro outw 2
                mov dx, %1
                mov ax, %2
                out dx, ax
            %endmacro
            %macro outb 2
                mov dx, %1
                mov al, %2
                out dx, al
            %endmacro
            """;

    /** It prints through a port, to leave the screen alone. */
    private static final String ROUTINES = """

                int 20h
            print_word:
                pushf
                pusha
                mov bp, sp
                mov ax, [bp + 20]
                out 0E8h, ax
                popa
                popf
                ret 2
            """;

    final Machine machine;
    final StringBuilder printed = new StringBuilder();
    final List<String> notices = new ArrayList<>();
    private final WordPort words = new WordPort();

    private final boolean redirects;

    Pc(Program program, int cycles) {
        this(program, cycles, false);
    }

    Pc(Program program, int cycles, boolean redirects) {
        this.redirects = redirects;
        machine = new Machine(cycles, board -> new JvmEngine(board, JvmEngine.Compile.WHEN_HOT));
        machine.board.ports.attach(WordPort.PORT, WordPort.PORT + 1, words);
        Dos.boot(machine, program, this);
    }

    static Program program(String source, Path folder) {
        return new Program("test.com", Nasm.assemble(MACROS + source + ROUTINES), "", folder);
    }

    static Pc start(String source) {
        return new Pc(program(source, null), CYCLES);
    }

    /** Runs a program that must exit by itself. */
    static Pc run(String source) {
        return start(source).finish();
    }

    Pc finish() {
        frames(700);
        assertThat(machine.ending()).containsInstanceOf(Ending.Exited.class);
        return this;
    }

    Pc frames(int count) {
        machine.run(machine.devices.vga.beam.timeOfFrame(machine.devices.vga.beam.frame() + count));
        return this;
    }

    Pc type(Key... keys) {
        for (Key key : keys) {
            machine.devices.keyboard.press(key);
            machine.devices.keyboard.release(key);
        }
        return frames(3);
    }

    /** The words that the program has shown, in hex. */
    String shown() {
        return String.join(" ", words.shown);
    }

    int get(Reg register) {
        return machine.cpu.get(register);
    }

    Picture picture() {
        return machine.devices.vga.picture();
    }

    /** The characters on a row of the 80-column text screen. */
    String row(int row) {
        StringBuilder text = new StringBuilder();
        for (int column = 0; column < 80; column++) {
            text.append((char) machine.memory.peek(0xB8000 + 160 * row + 2 * column));
        }
        return text.toString().stripTrailing();
    }

    @Override
    public void print(String text) {
        printed.append(text);
    }

    @Override
    public boolean redirectsOutput() {
        return redirects;
    }

    @Override
    public void notice(String line) {
        notices.add(line);
    }
}
