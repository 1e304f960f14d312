package mode13.debugger;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mode13.debugger.io.Hex;
import mode13.debugger.io.UserError;
import mode13.debugger.source.AssemblyFailed;
import mode13.debugger.source.Diagnostic;
import mode13.debugger.target.Target;
import mode13.debugger.target.Targets;
import mode13.testing.Nasm;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceTest {
    private static final String PLAIN = "org 100h\nstart: inc ax\ninc bx\ninc ax\nmov [value], ax\nret\nvalue: dw 0\n";

    @TempDir
    Path folder;

    @BeforeEach
    void needsNasm() {
        Nasm.require();
    }

    private Path save(String text) throws IOException {
        return Files.writeString(folder.resolve("-my intro.asm"), text, ISO_8859_1);
    }

    private static List<String> bytesByLine(Target target) {
        return target.requireSource().lines().stream()
                .map(line -> Hex.bytes(target.bytesOf(line)))
                .toList();
    }

    @Test
    void eachLineHasItsBytesThroughMacrosIncludesAndSections() throws IOException {
        Files.writeString(folder.resolve("two.inc"), "cli\nsti\n");
        Target target = Targets.open(save("""
                org 100h
                %include "two.inc"
                %macro load 1
                    mov al, %1
                %endmacro
                section .data
                table: times 2 db 1, 2, 3, 4, 5, 6, 7, 8, 9, 10
                section .bss
                room: resb 300
                section .text
                start: load 7
                %rep 2
                    inc ax
                %endrep
                .end: mov si, table
                """), "");
        String ten = "01 02 03 04 05 06 07 08 09 0a";
        assertThat(bytesByLine(target))
                .containsExactly(
                        "", "fa fb", "", "", "", "", ten + " " + ten, "", "", "", "b0 07", "", "40 40", "", "be 0c 01");
        assertThat(target.symbols().labels()).containsEntry(0x106, "start.end").containsEntry(0x120, "room");
        assertThat(target.addressOfLine(3).offset()).isEqualTo(0x102);
        assertThat(target.summary()).isEqualTo("-my intro.asm: 32 of 32 bytes");
        assertThat(folder.toFile().list()).hasSize(2);
    }

    @Test
    void aSourceAsWindowsOrDosSavesItIsTheSame() throws IOException {
        List<String> clean = bytesByLine(Targets.open(save(PLAIN), ""));
        String saved = "\u00EF\u00BB\u00BF" + PLAIN.replace("\n", " ; \u00DB\u0085\u00B2\r\n");
        assertThat(bytesByLine(Targets.open(save(saved), ""))).isEqualTo(clean);
    }

    @Test
    void breakpointsFollowTheirLinesThroughAReload() throws IOException {
        Bench bench = new Bench(Targets.open(save(PLAIN), ""));
        bench.type("break line 4", "watch value 2", "break int 3", "ring define r value 1 2 cursor = 0");
        assertThat(bench.debugger.isSourceStale()).isFalse();
        save(PLAIN.replace("org 100h\n", "org 100h\ninc ax\ninc ax\n"));
        assertThat(bench.debugger.isSourceStale()).isTrue();
        assertThat(bench.type("reload", "breakpoints"))
                .containsExactly(
                        "breakpoint 1 at 0192:0104",
                        "watchpoint 2 on writes to 0192:0109, 2 bytes",
                        "breakpoint 3 at int 0x03");
        assertThat(bench.debugger.rings().get(0).base().offset()).isEqualTo(0x109);
    }

    @Test
    void errorsHaveTheirLinesAndTheLastGoodBuildStays() throws IOException {
        Bench bench = new Bench(Targets.open(save(PLAIN), ""));
        bench.type("step 2");
        save(PLAIN.replace("inc bx", "inc bx, 1"));
        assertThatThrownBy(() -> bench.type("reload")).hasMessageStartingWith("-my intro.asm:3: error: ");
        assertThat(bench.debugger
                        .snapshot()
                        .assemblyFailure
                        .map(AssemblyFailed::errors)
                        .orElseThrow())
                .extracting(Diagnostic::line)
                .containsExactly(3);
        assertThat(bench.time()).isEqualTo(2);
        save(PLAIN);
        bench.type("reload");
        assertThat(bench.debugger.snapshot().assemblyFailure).isEmpty();
    }

    @Test
    void savingAnIncludedFileMakesTheSourceStale() throws IOException {
        Files.writeString(folder.resolve("outer.inc"), "%include 'in ner.inc'\ntable: INCBIN \"table.bin\"");
        for (String name : List.of("in ner.inc", "table.bin", "unused.inc")) {
            Files.writeString(folder.resolve(name), "nop");
        }
        Bench bench = new Bench(Targets.open(save("%include \"outer.inc\"\n; %include \"unused.inc\""), ""));
        Files.writeString(folder.resolve("unused.inc"), "nop\nnop");
        assertThat(bench.debugger.isSourceStale()).isFalse();
        for (String name : List.of("in ner.inc", "table.bin")) {
            Files.writeString(folder.resolve(name), "nop\nnop");
            assertThat(bench.debugger.isSourceStale()).as(name).isTrue();
            bench.type("reload");
            assertThat(bench.debugger.isSourceStale()).isFalse();
        }
        assertThat(bench.debugger.target().size()).isEqualTo(2 + 7);
    }

    @Test
    void aFileThatOnlyAFailedBuildIncludesIsWatchedToo() throws IOException {
        Bench bench = new Bench(Targets.open(save(PLAIN), ""));
        save(PLAIN + "%include \"new.inc\"");
        assertThatThrownBy(() -> bench.type("reload")).hasMessageContaining("new.inc");
        assertThat(bench.debugger.isSourceStale()).isFalse();
        Files.writeString(folder.resolve("new.inc"), "nop");
        assertThat(bench.debugger.isSourceStale()).isTrue();
    }

    @Test
    void aBreakpointInAnIncludedFileFollowsTheLabelBeforeIt() throws IOException {
        Path included = Files.writeString(folder.resolve("code.inc"), "nop\nplot: inc ax\nstosb\nret");
        Bench bench = new Bench(Targets.open(save("org 100h\n%include \"code.inc\""), ""));
        bench.type("break plot + 1");
        Files.writeString(included, "mov ax, 1\nplot: inc ax\nstosb\nret");
        assertThat(bench.type("reload", "breakpoints")).containsExactly("breakpoint 1 at 0192:0104");
    }

    @Test
    void noOutputReplacesAnIncludedFile() throws IOException {
        Path included = Files.writeString(folder.resolve("code.inc"), "ret");
        Bench bench = new Bench(Targets.open(save("%include \"code.inc\""), ""));
        assertThatThrownBy(() -> bench.type("dump " + included + " dac")).isInstanceOf(UserError.class);
        assertThat(included).hasContent("ret");
    }

    @Test
    void aRingCommentOnlyDeclares() throws IOException {
        Path output = folder.resolve("out");
        Bench bench =
                new Bench(Targets.open(save("ret\n; ring define r 0 1 1 cursor 0 dump " + output + " 0 1\n"), ""));
        assertThat(bench.notices).singleElement().asString().contains("is ignored", "unexpected 'dump");
        assertThat(output).doesNotExist();
    }

    @Test
    void aSourceWithNoCodeOrTooMuchIsRefused() {
        assertThatThrownBy(() -> Targets.open(save("; soon"), "")).hasMessageEndingWith("assembles to no bytes");
        assertThatThrownBy(() -> Targets.open(save("times 70000 nop"), ""))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("too large");
    }
}
