package mode13.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import mode13.app.window.model.Pointing;
import mode13.app.window.widgets.PixelView;
import mode13.debugger.Stop;
import mode13.debugger.io.Hex;
import mode13.debugger.ring.Ring;
import org.junit.jupiter.api.Test;

class PanesTest extends WindowTestBase {
    private boolean isMarkedChanged(String selector) {
        return read(() -> node(selector).getPseudoClassStates().contains(PseudoClass.getPseudoClass("changed")));
    }

    @Test
    void aClickNamesWhoDrewAPixelAndAnotherGoesThere() {
        debugSnake();
        Ring.Slot head = now().rings().get(0).head().orElseThrow();
        Point2D point = pixel(head.x(), head.y());
        hover(point);
        assertThat(text("#pixel-hovered")).contains("a000:" + Hex.word((int) head.value()), "colour 63");

        click(point);
        assertThat(text("#pixel-writer")).contains("stosb");
        click(point);
        assertThat(text("#next-instruction")).startsWith("stosb");
        assertThat(value("di")).isEqualTo(head.value());
    }

    @Test
    void registersAndFlagsMarkChangesAndCanBeEdited() {
        debug(snake());
        press(KeyCode.F11);
        assertThat(this.<TextField>node("#register-AX").getText()).isEqualTo("0013");
        assertThat(List.of(isMarkedChanged("#register-AX"), isMarkedChanged("#register-BX")))
                .containsExactly(true, false);

        enter("#register-BX", "beef");
        enter("#register-CX", "ax + 1");
        click("#flag-CF");
        assertThat(List.of(value("bx"), value("cx"), value("cf"))).containsExactly(0xBEEFL, 0x14L, 1L);

        enter("#register-BX", "12345");
        assertThat(text("#error")).contains("does not fit");
        assertThat(value("bx")).isEqualTo(0xBEEF);
    }

    @Test
    void theStacksShowWhatWasJustPushed() {
        // push 1234h / fld1 / fadd st0
        debug(program("683412 d9e8 d8c0 ebfe"));
        press(KeyCode.F11);
        assertThat(lines("#stack")).containsExactly("fffc 1234", "fffe 0000");
        assertThat(inked("#stack", "changed")).containsExactly("1234");

        click("x87");
        commands("step 2");
        assertThat(lines("#x87").get(0)).startsWith("st0  2.0");
        assertThat(inked("#x87", "changed")).contains("2.0");
    }

    @Test
    void memoryCanBeEditedAndSeenAsABitmap() {
        debugSnake();
        click("Memory");
        enter("#memory-address", "es:0140");
        click(row("#hex", "a000:0140", 90));
        robot.write("3f20");
        settle();
        assertThat(value("word [es:0x140]")).isEqualTo(0x203F);

        click("#as-bitmap");
        enter("#bitmap-size", "2x1");
        PixelView bitmap = node("#bitmap");
        Point2D second = read(() -> bitmap.centreOf(new Pointing.Spot(1, 0)));
        int argb = read(
                () -> bitmap.snapshot(null, null).getPixelReader().getArgb((int) second.getX(), (int) second.getY()));
        assertThat(argb & 0xFFFFFF).isEqualTo(now().picture.palette()[0x20]);

        enter("#memory-address", "nowhere");
        assertThat(text("#error")).contains("nowhere");
    }

    @Test
    void watchesFollowTheMachine() {
        debug(snake());
        click("Watch");
        enter("#watch-expression", "ax * 2");
        enter("#watch-expression", "1 / (ax - 0x13)");
        press(KeyCode.F11);
        assertThat(inked("#watches", "changed")).containsExactly("0x26 38");
        assertThat(lines("#watches").get(1)).contains("zero");

        click(row("#watches", "ax * 2", 20));
        press(KeyCode.DELETE);
        assertThat(lines("#watches")).hasSize(1);
    }

    @Test
    void breakpointsCanBeAddedAndDisabled() {
        debug(snake());
        click("Breakpoints");
        enter("#breakpoint-place", "step if di > 1000");
        press(KeyCode.F5);
        await("it has stopped", () -> now().stop.reason() == Stop.Reason.BREAKPOINT);
        assertThat(value("di")).isBetween(1001L, 1400L);
        assertThat(read(() -> List.copyOf(link.transcript.lines)))
                .last()
                .asString()
                .contains("step: mov dx");

        click(row("#breakpoints", "if di > 1000", 9));
        assertThat(now().breakpoints.get(0).enabled()).isFalse();
    }

    @Test
    void thePaletteShowsAndMarksTheProgramsColours() {
        debug(snake());
        click("Palette");
        commands("until palette");
        commands("until maze");
        robot.moveTo("#colour-64");
        assertThat(text("#palette-detail")).contains("red 12  green 36  blue 52");
        assertThat(List.of(isMarkedChanged("#colour-64"), isMarkedChanged("#colour-65")))
                .containsExactly(true, false);
    }

    @Test
    void theConsoleCompletesRunsAndRecallsCommands() {
        // Prints "Hi" with DOS, and exits with code 7.
        debug(program("b409 ba0c01 cd21 b8074c cd21 486924"));
        press(KeyCode.CONTROL, KeyCode.L);
        robot.write("pri");
        press(KeyCode.TAB);
        robot.write("6*7");
        press(KeyCode.ENTER);
        enter("#command", "continue 1");
        assertThat(lines("#console"))
                .containsExactly("> print 6*7", "= 0x2a 42", "> continue 1", "Hi", "exited with code 7", "");

        press(KeyCode.ENTER);
        assertThat(lines("#console")).endsWith("> continue 1", "exited with code 7", "");
        press(KeyCode.UP);
        press(KeyCode.UP);
        assertThat(this.<TextField>node("#command").getText()).isEqualTo("print 6*7");

        click(row("#console", "= 0x2a", 20));
        press(KeyCode.CONTROL, KeyCode.C);
        assertThat(read(() -> Clipboard.getSystemClipboard().getString())).isEqualTo("= 0x2a 42");

        link.session.command("quit");
        await("the window has closed", () -> !window.view.stage.isShowing());
    }

    @Test
    void pauseCancelsACommandThatWouldNotEnd() {
        // inc ax / jmp back
        debug(program("40 ebfd"));
        link.session.command("until 0x200");
        await("it is busy", () -> text("#status").contains("flat out"));
        press(KeyCode.F5);
        assertThat(text("#status")).contains("Paused", "cancelled");
    }
}
