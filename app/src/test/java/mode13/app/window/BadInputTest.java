package mode13.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import mode13.debugger.Snapshot;
import mode13.testing.Nasm;
import org.junit.jupiter.api.Test;

/** Each mistake is named, and leaves the open program as it was. */
class BadInputTest extends WindowTestBase {
    private void assertRefused(Runnable mistake, String cause) {
        Snapshot before = now();
        mistake.run();
        assertThat(text("#error")).contains(cause);
        assertThat(now().target).isSameAs(before.target);
        assertThat(now().time()).isEqualTo(before.time());
        assertThat(now().breakpoints).isEqualTo(before.breakpoints);
        assertThat(window.opener.recent).isEmpty();
    }

    private void assertRefused(String item, Path file, String cause) {
        chosenFile = Optional.of(file);
        assertRefused(() -> choose(item), cause);
    }

    private Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }

    @Test
    void aFileThatIsNoProgram() throws IOException {
        debugSnake();
        commands("break step");

        assertRefused("Open…", file("empty.com", ""), "empty.com is empty");
        assertRefused("Open…", file("big.com", "x".repeat(65_279)), "big.com is too large");
        assertRefused("Open…", folder, "is a folder");
        assertRefused("Open…", folder.resolve("gone.com"), "gone.com does not exist");
        assertRefused("Open…", file("game.exe", "MZ" + "\0".repeat(600)), "game.exe is an .EXE");
        assertRefused("Open…", file("intro.zip", "PK\3\4"), "intro.zip is a ZIP");
        assertRefused("Open…", file("page.com", "<!DOCTYPE html>"), "page.com is a web page");
    }

    @Test
    void aSourceWithAnErrorDoesNotStopTheRunningProgram() throws IOException {
        Nasm.require();
        play(snake());
        chosenFile = Optional.of(file("wrong.asm", "org 100h\ninc bq\n"));
        press(KeyCode.CONTROL, KeyCode.O);

        assertThat(text("#error")).contains("wrong.asm:2");
        long frame = now().frame;
        await("it has run on", () -> now().frame > frame);
        assertThat(now().target.name()).isEqualTo("snake");
    }

    @Test
    void aPlaceThatCannotBeWritten() {
        debugSnake();

        assertRefused("Save a screenshot…", folder.resolve("absent/a.png"), "a.png: no such file or folder");
        assertRefused("Record a GIF…", folder, "it is a folder");
        assertThat(read(window.capture.isRecording::get)).isFalse();
    }

    @Test
    void aWrongExpression() {
        debugSnake();
        long ax = value("ax");

        assertRefused(() -> enter("#command", "set ax = 1 / 0"), "division by zero");
        assertRefused(() -> enter("#register-AX", "nowhere"), "nowhere");
        click("Watch");
        assertRefused(() -> enter("#watch-expression", "(ax +"), "expected a value");
        assertThat(lines("#watches")).isEmpty();
        assertThat(value("ax")).isEqualTo(ax);
    }

    @Test
    void damagedSettingsAreIgnored() throws IOException {
        file(
                "window.properties",
                "theme=PINK\nplayer-width=NaN\nrecent.1=\nrecent.2=/a\\u0000b\nrecent.3="
                        + folder.toString().replace("\\", "\\\\"));
        play(snake());

        assertThat(window.view.theme.get()).isEqualTo(View.Theme.DARK);
        assertThat(read(() -> window.screen.getScene().getWidth())).isEqualTo(960);
        assertThat(window.opener.recent).containsExactly(folder.toString());
    }
}
