package mode13.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import mode13.app.window.widgets.Rows;
import mode13.debugger.Stop;
import mode13.debugger.target.Targets;
import mode13.testing.Nasm;
import org.junit.jupiter.api.Test;

class CodePaneTest extends WindowTestBase {
    private static final double MARGIN = 10;
    private static final String COUNTER = """
            org 100h
            top:\tinc ax ; count
            \tinc bx
            \tjmp top
            """;

    private String nextLine(String selector) {
        return lines(selector).stream()
                .filter(line -> line.contains("►"))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aClickInTheSourcesMarginSetsABreakpoint() {
        debug(snake());
        assertThat(nextLine("#source")).contains("b81300", "mov ax, 0013h");
        assertThat(text("#size")).endsWith("of 256 bytes");

        click(row("#source", "pop es", MARGIN));
        press(KeyCode.F5);
        await("it has stopped", () -> now().stop.reason() == Stop.Reason.BREAKPOINT);
        assertThat(nextLine("#source")).startsWith("●").contains("pop es");
        assertThat(text("#operands")).contains("]=a000");
    }

    @Test
    void functionKeysStepInBothDirections() {
        // call sub / jmp $ / sub: nop / nop / ret
        debug(program("e80200 ebfe 90 90 c3"));
        press(KeyCode.F10);
        assertThat(value("ip")).isEqualTo(0x103);
        press(KeyCode.F7);
        assertThat(nextLine("#disassembly")).contains("0107", "ret");
        press(KeyCode.F9);
        press(KeyCode.SHIFT, KeyCode.F5);
        assertThat(now().time()).isZero();
        press(KeyCode.F11);
        press(KeyCode.SHIFT, KeyCode.F11);
        assertThat(value("ip")).as("the breakpoint comes first").isEqualTo(0x107);
    }

    @Test
    void theDisassemblyHasLabelsAndCountsAndStaysWhereItIsScrolled() {
        debugSnake();
        click("Disassembly");
        click("#profile");
        commands("break step", "continue 3");
        assertThat(lines("#disassembly")).anyMatch(line -> line.endsWith("step:"));
        assertThat(nextLine("#disassembly")).containsPattern(" 3 \\w{4}:\\w{4} .*mov dx");

        enter("#code-address", "start");
        Rows rows = node("#disassembly");
        commands("delete", "continue");
        long frame = now().frame;
        await("it has run on", () -> now().frame > frame + 30);
        assertThat(read(rows::top)).isZero();
    }

    @Test
    void theDisassemblyShowsAJumpIntoAnInstruction() {
        // The jump lands on its own second byte, which starts inc ax.
        debug(program("ebff c0 c3"));
        press(KeyCode.F11);
        assertThat(nextLine("#disassembly")).contains("0101", "inc ax");
    }

    @Test
    void savingReloadsAndAnErrorShowsAtItsLineWhileTheLastBuildStays() throws IOException {
        Nasm.require();
        Path file = Files.writeString(folder.resolve("count.asm"), COUNTER);
        debug(Targets.open(file, ""));
        click(row("#source", "inc bx", MARGIN));

        Files.writeString(file, COUNTER.replace("inc bx", "inc bq"));
        await("the error has come", () -> now().assemblyFailure.isPresent());
        assertThat(lines("#source").get(2)).contains("inc bq");
        assertThat(lines("#source").get(3)).contains("▲");
        assertThat(now().target.size()).isEqualTo(4);

        Files.writeString(file, COUNTER.replace("top:", "nop\ntop:"));
        await("it has been reloaded", () -> now().target.size() == 5);
        assertThat(lines("#source").get(3)).startsWith("●").contains("inc bx");
        assertThat(text("#size")).isEqualTo("count.asm: 5 of 32 bytes");
    }

    @Test
    void aRemarkOnAnIncludedFileNamesThatFile() throws IOException {
        Nasm.require();
        Files.writeString(folder.resolve("data.asm"), "\n\ndb 300\n");
        debug(Targets.open(Files.writeString(folder.resolve("a.asm"), COUNTER + "%include \"data.asm\"\n"), ""));

        assertThat(lines("#source").get(1)).contains("▲", "data.asm:3");
    }
}
