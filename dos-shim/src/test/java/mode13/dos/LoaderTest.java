package mode13.dos;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import mode13.emulator.Ending;
import mode13.emulator.core.Reg;
import mode13.testing.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoaderTest {
    private static final byte[] RET = {(byte) 0xC3};

    @TempDir
    Path folder;

    @Test
    void pspIsDosboxes() throws IOException {
        Pc pc = new Pc(new Program("a.com", RET, "", null), Pc.CYCLES);
        assertThat(pc.machine.memory.peek(0x1920, 256)).isEqualTo(Files.readAllBytes(Needs.shared("pc/psp.bin")));
    }

    @Test
    void startsWithDosboxesRegisters() {
        Pc pc = Pc.run("""
                pushf
                pusha
                push cs
                push ds
                push es
                push ss
                push fs
                push gs
                mov cx, 16
                again: pop ax
                show ax
                loop again
                """);
        assertThat(pc.shown())
                .isEqualTo("0000 0000 0192 0192 0192 0192 FFFE 0100 091C FFFC 0000 0192 00FF 0000 7202 0000");
    }

    @Test
    void passesArgumentsInCodePage437() {
        Pc pc = new Pc(new Program("a.com", RET, "-x é", null), Pc.CYCLES);
        assertThat(pc.machine.memory.peek(0x19A0, 7)).containsExactly(5, ' ', '-', 'x', ' ', 0x82, '\r');
        assertThatThrownBy(() -> new Program("a.com", RET, "x".repeat(126), null))
                .hasMessageContaining("125 characters");
    }

    @Test
    void loadsTheLargestProgram() throws IOException {
        byte[] image = new byte[Program.MAX_BYTES];
        image[0] = RET[0];
        new Pc(Program.read(Files.write(folder.resolve("big.com"), image), ""), Pc.CYCLES).finish();
    }

    @ParameterizedTest
    @CsvSource({
        "'', 1, is empty",
        "MZ, 50000, is an .EXE",
        "'PK\3\4', 9, ZIP",
        "'\uFEFF\n<!DOCTYPE html>', 1, web page",
        "x, 65279, too large"
    })
    void refusesWhatIsNoProgram(String text, int times, String reason) throws IOException {
        Path file = Files.writeString(folder.resolve("a.com"), text.repeat(times), StandardCharsets.UTF_8);
        assertThatThrownBy(() -> Program.read(file, ""))
                .isInstanceOf(Program.Unusable.class)
                .hasMessageStartingWith("a.com")
                .hasMessageContaining(reason);
    }

    @Test
    void refusesAFolderAndAMissingFile() {
        assertThatThrownBy(() -> Program.read(folder, "")).hasMessageEndingWith("is a folder");
        assertThatThrownBy(() -> Program.read(folder.resolve("a"), "")).hasMessageEndingWith("does not exist");
    }

    @ParameterizedTest
    @CsvSource({"ret, 0", "'sys 21h, 4C07h', 7", "'sys 21h, 5', 0", "jmp 0FFFFh:0, 0", "int 19h, 0"})
    void exits(String source, int code) {
        assertThat(Pc.run(source + "\njmp $").machine.ending()).contains(new Ending.Exited(code));
    }

    @ParameterizedTest
    @CsvSource({
        "div bl, 'divide error at 0192:0101 (div bl)'",
        "ud2, 'invalid opcode at 0192:0101 (ud2)'",
        "'sys 10h, 69h', 'VESA is not emulated: the program sets mode 69h at 0192:0104 (int 0x10)'",
        "'mov bx, 4118h\nsys 10h, 4F02h', 'VESA is not emulated: the program sets mode 118h at 0192:0107 (int 0x10)'"
    })
    void stopsAtTheInstructionThatCannotGoOn(String source, String reason) {
        Pc pc = Pc.start("nop\n" + source).frames(1);
        assertThat(pc.machine.ending()).contains(new Ending.Failed(reason));
        assertThat(pc.get(Reg.CS)).isEqualTo(Dos.LOAD_SEGMENT);
        assertThat(pc.get(Reg.SP)).isEqualTo(0xFFFE);
    }

    @Test
    void answersProbesHonestlyAndNamesWhatIsMissingOnce() {
        Pc pc = Pc.run("""
                %rep 2
                sys 10h, 4F00h
                show ax
                sys 2Fh, 1687h
                show ax
                sys 21h, 4B00h
                carry
                int 17h
                outb 388h, 1
                %endrep
                """);
        assertThat(pc.shown()).isEqualTo("4F00 1687 0001 4F00 1687 0001");
        assertThat(pc.notices)
                .containsExactly(
                        "VESA is not emulated, and the program was told that it is not present",
                        "INT 21h function 4Bh is not emulated",
                        "INT 17h is not emulated",
                        "OPL (AdLib) and Sound Blaster sound is not emulated, and stays silent");
    }
}
