package mode13.dos;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import mode13.emulator.Checkpoint;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KernelTest {
    @TempDir
    Path outside;

    private Path folder;

    @BeforeEach
    void makeFiles() throws IOException {
        folder = Files.createDirectory(outside.resolve("demo"));
        Files.writeString(outside.resolve("secret"), "no");
        Files.writeString(folder.resolve("Data.txt"), "abcdef");
        Files.writeString(Files.createDirectory(folder.resolve("sub")).resolve("deep"), "x");
        Files.createSymbolicLink(folder.resolve("link"), outside.resolve("secret"));
        Files.createSymbolicLink(folder.resolve("up"), outside);
        Files.createSymbolicLink(folder.resolve("alias"), folder.resolve("Data.txt"));
    }

    private Pc start(String source, String name) {
        return new Pc(Pc.program("mov dx, name\n" + source + "\nret\nname: db '" + name + "', 0", folder), Pc.CYCLES);
    }

    @ParameterizedTest
    @CsvSource({
        "DATA.TXT, 0000 0005",
        "c:\\data.txt, 0000 0005",
        ".\\SUB/Deep., 0000 0005",
        "sub\\..\\alias, 0000 0005",
        "none, 0001 0002",
        "none\\deep, 0001 0003",
        "sub, 0001 0005",
        "'', 0001 0005",
        "..\\secret, 0001 0003",
        "sub\\..\\..\\demo\\data.txt, 0001 0003",
        "d:data.txt, 0001 0003",
        "link, 0001 0002",
        "up\\secret, 0001 0003",
        "up\\none, 0001 0003",
        "up\\demo\\alias, 0001 0003"
    })
    void opensOnlyWhatIsInItsFolder(String name, String result) {
        assertThat(start("sys 21h, 3D00h\ncarry\nshow ax", name).finish().shown())
                .isEqualTo(result);
    }

    @Test
    void aHostPathLeadsNowhere() {
        Pc pc = start("sys 21h, 3D00h\ncarry", outside.resolve("secret").toString());
        assertThat(pc.finish().shown()).isEqualTo("0001");
    }

    @Test
    void readsSeeksAndCloses() {
        Pc pc = start("""
                sys 21h, 3D00h
                mov bx, ax
                mov cx, -1
                mov dx, -3
                sys 21h, 4202h
                show ax
                mov cx, 100
                mov dx, 800h
                sys 21h, 3F00h
                show ax
                show [800h]
                sys 21h, 3F00h
                show ax
                sys 21h, 3E00h
                sys 21h, 3F00h
                carry
                show ax
                """, "data.txt");
        assertThat(pc.finish().shown()).isEqualTo("0003 0003 6564 0000 0001 0006");
    }

    @ParameterizedTest
    @CsvSource({
        "'sys 21h, 3C00h'",
        "'sys 21h, 3D01h'",
        "'sys 21h, 4100h'",
        "'sys 21h, 3D02h\nmov bx, ax\nsys 21h, 4000h'"
    })
    void aWriteIsDenied(String source) {
        Pc pc = start(source + "\ncarry\nshow ax", "Data.txt").finish();
        assertThat(pc.shown()).isEqualTo("0001 0005");
        assertThat(pc.notices).singleElement().asString().endsWith("files are read-only");
        assertThat(folder.resolve("Data.txt")).hasContent("abcdef");
    }

    @Test
    void aReplaySeesTheFileAsItFirstWas() throws IOException {
        Pc pc = start("sys 21h, 3D00h\nmov bx, ax\nmov dx, 800h\nsys 21h, 3F00h\nshow [800h]", "data.txt");
        Checkpoint start = pc.machine.save(null);
        pc.finish();
        Files.delete(folder.resolve("Data.txt"));
        pc.machine.restore(start);
        assertThat(pc.finish().shown()).isEqualTo("6261 6261");
    }

    @Test
    void printsInWhiteOnGraphics() {
        Pc pc = Pc.run("sys 10h, 13h\nmov dl, 0DBh\nsys 21h, 0200h");
        assertThat(pc.picture().index(7, 7)).isEqualTo(15);
    }

    @Test
    void memoryMustBeGivenBackBeforeItIsAllocated() {
        Pc pc = Pc.run("""
                mov bx, 1000h
                sys 21h, 4800h
                carry
                mov bx, 1000h
                sys 21h, 4A00h
                sys 21h, 4800h
                show ax
                mov es, ax
                mov bx, -1
                sys 21h, 4800h
                show bx
                sys 21h, 4900h
                mov bx, -1
                sys 21h, 4800h
                show bx
                """);
        assertThat(pc.shown()).isEqualTo("0001 1193 7E6B 8E6C");
    }

    @ParameterizedTest
    @CsvSource({"false, 'hi!hi$', -", "true, -, ''"})
    void printsOnTheScreenUnlessRedirected(boolean redirected, String first, String second) {
        Program program = Pc.program("""
                mov dx, text
                sys 21h, 0900h
                mov dl, '!'
                sys 21h, 0200h
                mov bx, 1
                mov cx, 4
                mov dx, text
                sys 21h, 4000h
                sys 29h, '-'
                ret
                text: db 'hi$', 10
                """, null);
        Pc pc = new Pc(program, Pc.CYCLES, redirected).finish();
        assertThat(pc.printed).hasToString("hi!hi$\n-");
        assertThat(pc.row(0)).isEqualTo(first);
        assertThat(pc.row(1)).isEqualTo(second);
    }
}
