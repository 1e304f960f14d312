package mode13.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.image.PixelReader;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javax.imageio.ImageIO;
import mode13.app.capture.Png;
import mode13.app.window.model.Pointing;
import mode13.app.window.widgets.PixelView;
import mode13.debugger.EngineKind;
import mode13.debugger.Snapshot;
import mode13.debugger.ring.Ring;
import mode13.debugger.target.Original;
import mode13.debugger.target.Target;
import mode13.emulator.Ending;
import mode13.emulator.keyboard.Key;
import mode13.emulator.vga.Picture;
import mode13.testing.Needs;
import org.junit.jupiter.api.Test;

class PlayerTest extends WindowTestBase {
    @Test
    void runsPausesAndStepsTheDemoWithItsRingOnView() {
        play(snake());
        await("the snake has its full length", () -> now().frame > 70);
        assertThat(robot.lookup("#ring-circle").tryQuery()).isEmpty();

        press(KeyCode.F5);
        press(KeyCode.F12);
        long paused = now().time();
        assertThat(text("#status")).startsWith("Paused");
        click("#step");
        assertThat(now().time()).isEqualTo(paused + 1);

        commands("until step");
        Ring.Slot head = now().rings().get(0).head().orElseThrow();
        assertThat(text("#ring-title")).isEqualTo("63 of 64");
        assertThat(lines("#ring-table").get(0))
                .contains("(" + head.x() + ", " + head.y() + ")")
                .endsWith("head");
        assertThat(lines("#ring-table").get(62)).endsWith("tail");

        press(KeyCode.CONTROL, KeyCode.R);
        assertThat(now().time()).isZero();
    }

    @Test
    void showsEveryPixelInItsColour() {
        debugSnake();
        press(KeyCode.F12);
        PixelView pixels = window.screen.pixels;
        PixelReader shown = read(() -> pixels.snapshot(null, null).getPixelReader());
        Picture picture = now().picture;
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                Point2D centre = pixels.centreOf(new Pointing.Spot(x, y));
                assertThat(shown.getArgb((int) centre.getX(), (int) centre.getY()) & 0xFFFFFF)
                        .isEqualTo(picture.rgb(x, y));
            }
        }
    }

    @Test
    void escapeEndsTheDemoAndWithItThePlayer() {
        play(snake());
        await("the snake walks", () -> now().frame > 2);
        robot.press(KeyCode.ESCAPE);
        await("the window has closed", () -> !window.view.stage.isShowing());
        robot.release(KeyCode.ESCAPE);
        assertThat(now().ending).contains(new Ending.Exited(0));
    }

    @Test
    void keysReachTheProgramOnlyWhileTheScreenHasTheFocus() {
        // in al, 60h / jmp back
        debug(program("e460 ebfc"));
        press(KeyCode.CONTROL, KeyCode.L);
        press(KeyCode.A);
        commands("frame");
        assertThat(value("al")).isZero();

        press(KeyCode.F6);
        robot.press(KeyCode.A);
        commands("frame");
        assertThat(value("al")).isEqualTo(Key.A.scanCode);

        onFx(node("#command")::requestFocus);
        commands("frame");
        robot.release(KeyCode.A);
        assertThat(value("al")).as("a key comes up when the focus goes").isEqualTo(Key.A.scanCode | 0x80);
    }

    @Test
    void aShortcutInThePastKeepsTheFuture() {
        debugSnake();
        long furthest = now().furthest;
        press(KeyCode.SHIFT, KeyCode.F8);
        press(KeyCode.SHIFT, KeyCode.F8);
        hover(pixel(10, 10));
        assertThat(now().time()).isLessThan(furthest - now().perSecond / 70);
        assertThat(now().furthest).isEqualTo(furthest);
    }

    @Test
    void theMouseReachesARunningProgram() {
        // Mode 13h, reset the mouse, then ask for its place until a button is down, and spin.
        play(program("b81300 cd10 31c0 cd33 b80300 cd33 85db 74f7 ebfe"));
        await("the mode is set", () -> now().frame > 1);
        hover(pixel(100, 50));
        robot.press(MouseButton.SECONDARY);
        await("the program has seen the button", () -> value("bx") == 2);
        robot.release(MouseButton.SECONDARY);
        assertThat(List.of(value("cx"), value("dx"))).containsExactly(200L, 50L);
    }

    @Test
    void draggingTheTimelineMovesThePicture() {
        debugSnake();
        Snapshot end = now();
        robot.drag(this.<Node>node("#timeline .thumb")).dropTo(this.<Node>node("#timeline"));
        settle();
        assertThat(now().time()).isBetween(end.time() * 45 / 100, end.time() * 55 / 100);
        assertThat(now().picture.pixels()).isNotEqualTo(end.picture.pixels());
        assertThat(text("#status")).startsWith("Paused in the past");
    }

    @Test
    void theEngineMenuRestartsOnAnotherEngineWithTheBreakpoints() {
        Needs.unicorn();
        debug(snake());
        commands("break maze", "step");
        choose("unicorn");
        assertThat(now().time()).isZero();
        commands("continue 1");
        assertThat(now().engine).isEqualTo(EngineKind.UNICORN);
        assertThat(value("ip")).isEqualTo(value("maze"));
    }

    @Test
    void theSpeedControlSetsThePace() {
        play(snake());
        for (int i = 0; i < Transport.SPEEDS.size(); i++) {
            press(KeyCode.CONTROL, KeyCode.MINUS);
        }
        assertThat(text("#speed")).isEqualTo("1%");
        long began = System.nanoTime();
        Snapshot from = now();
        await("it has gone on", () -> now().time() > from.time() + from.perSecond / 200);
        assertThat((now().time() - from.time()) * 1e9 / from.perSecond).isLessThan((System.nanoTime() - began) / 10.0);
    }

    @Test
    void opensFilesAndDemosAndRemembersThemWithTheLooks() throws IOException {
        play(snake());
        Path file = Files.write(folder.resolve("é_spin.com"), new byte[] {(byte) 0xEB, (byte) 0xFE});
        chosenFile = Optional.of(file);
        choose("Open…");
        choose("Light");
        choose("slashes");
        assertThat(window.view.stage.getTitle()).startsWith("slashes");
        settings.save();
        close();

        play(snake());
        choose(file.toString());
        assertThat(window.view.stage.getTitle()).startsWith("é_spin.com");
        assertThat(window.view.theme.get()).isEqualTo(View.Theme.LIGHT);
    }

    @Test
    void savesAScreenshotAndARecording() throws IOException {
        debugSnake();
        chosenFile = Optional.of(folder.resolve("shot.png"));
        press(KeyCode.CONTROL, KeyCode.S);
        assertThat(chosenFile.get()).hasBinaryContent(Png.encode(now().picture));

        chosenFile = Optional.of(folder.resolve("film.gif"));
        choose("Record a GIF…");
        press(KeyCode.F5);
        await("some frames are recorded", () -> window.capture.seconds() > 0.2);
        assertThat(chosenFile.get()).doesNotExist();
        click("#recording");
        try (var in = ImageIO.createImageInputStream(chosenFile.get().toFile())) {
            var reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isGreaterThanOrEqualTo(7);
        }
    }

    @Test
    void theOfferFetchesOnlyWhenAskedAndRefusesAnotherFile() throws IOException {
        AtomicInteger requests = new AtomicInteger();
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", exchange -> {
            requests.incrementAndGet();
            exchange.sendResponseHeaders(200, 256);
            exchange.getResponseBody().write(new byte[256]);
            exchange.close();
        });
        server.start();
        try {
            original = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/mzesolvr.com");
            play(snake());
            assertThat(node("#get-original").getParent().isVisible())
                    .isEqualTo(Original.find().isEmpty());
            assertThat(requests).hasValue(0);
            onFx(this.<Button>node("#get-original")::fire);
            await("the download has failed", () -> text("#error").contains("SHA-256 differs"));
            assertThat(now().target.name()).isEqualTo("snake");
        } finally {
            server.stop(0);
        }
    }

    @Test
    void openingManyProgramsKeepsNothingOfThem() {
        debugSnake();
        List<WeakReference<Target>> opened = new ArrayList<>();
        int threads = ManagementFactory.getThreadMXBean().getThreadCount();
        for (int i = 0; i < 200; i++) {
            Target target = i % 2 == 0 ? snake() : program("ebfe");
            opened.add(new WeakReference<>(target));
            onFx(() -> window.opener.open(() -> target));
            link.session.ask(debugger -> debugger.go().step(5)).join();
        }
        settle();
        await("only the last few are still held", () -> {
            System.gc();
            return opened.stream().filter(target -> target.get() != null).count() < 5;
        });
        assertThat(ManagementFactory.getThreadMXBean().getThreadCount()).isLessThan(threads + 5);
    }
}
