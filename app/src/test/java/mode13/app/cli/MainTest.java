package mode13.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import mode13.testing.Nasm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class MainTest {
    private static final String ECHO = """
                    mov si, 81h
            more:   lodsb
                    cmp al, 13
                    je done
                    int 29h
                    jmp more
            done:   mov ax, 4C07h
                    int 21h
            """;

    @TempDir
    Path folder;

    private Path program(String source) throws IOException {
        return Files.write(folder.resolve("my intro.com"), Nasm.assemble(source));
    }

    @Test
    void passesTheTailTheTextAndTheStatusOn() throws IOException {
        Path echo = program(ECHO);
        assertThat(Call.of(echo, "--headless", "--", "-x", "@y")).isEqualTo(new Call(7, " -x @y", ""));
        assertThat(Call.of("run", echo, "--headless")).isEqualTo(new Call(7, "", ""));
        assertThat(Call.of("run", "--no-compile", "--engine", "jvm", "--headless", "--", echo, "a"))
                .isEqualTo(new Call(7, " a", ""));
    }

    @Test
    void aProgramCannotSendEscapeSequences() throws IOException {
        Path escaping = program("mov ah, 9\nmov dx, text\nint 21h\nret\ntext: db 27, '[2J', 13, 10, '$'");
        assertThat(Call.of(escaping, "--headless").out()).contains("[2J\r\n").doesNotContain("\033");
        assertThat(Call.withInput("continue", "debug", escaping).out())
                .contains("[2J")
                .doesNotContain("\033");
    }

    @ParameterizedTest
    @CsvSource({"cli|hlt, has halted", "int 16h, waits for a key", "jmp $, waits in a loop"})
    void aWaitThatNothingCanEndIsStatus3UnlessFramesEndIt(String source, String cause) throws IOException {
        Path waiting = program(source.replace('|', '\n'));
        Call call = Call.of(waiting, "--headless");
        assertThat(call.status()).isEqualTo(3);
        assertThat(call.err()).hasLineCount(1).contains(cause);
        assertThat(Call.of(waiting, "--headless", "--frames", 5)).isEqualTo(new Call(0, "", ""));
    }

    @Test
    void aFaultIsStatus3AndStillGivesItsPicture() throws IOException {
        Path picture = folder.resolve("last.png");
        Call call = Call.of(program("addps xmm0, xmm1"), "--headless", "--screenshot", picture);
        assertThat(call.status()).isEqualTo(3);
        assertThat(call.err()).hasLineCount(1).contains("0192:0100");
        assertThat(picture).isNotEmptyFile();
    }

    @ParameterizedTest
    @CsvSource({
        "missing.com, does not exist",
        "snake --nonsense, --nonsense",
        "snake slashes, one too many",
        "snake --frames x, --frames",
        "snake --frames -1, negative",
        "snake --cycles 0, --cycles",
        "snake --engine steam, --engine",
        "snake --paused, needs the window",
        "snake --screenshot missing/a.png, no such file or folder",
        "snake --screenshot a --record ./a, the same file"
    })
    void aWrongCallIsOneLineAndStatus2(String arguments, String cause) {
        Call call = Call.of((Object[]) ("run --headless " + arguments).split(" "));
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.err()).hasLineCount(1).startsWith("mode13: ").contains(cause);
    }

    @Test
    void noOutputReplacesTheProgram() throws IOException {
        Path program = program("ret");
        assertThat(List.of(
                        Call.of(program, "--headless", "--screenshot", program),
                        Call.of(program, "--headless", "--record", program),
                        Call.withInput("dump \"" + program + "\" dac", "debug", program),
                        Call.withInput("screenshot '" + program + "'", "debug", program)))
                .allMatch(call -> call.status() == 2 && call.err().contains("the file that was opened"));
        assertThat(program).hasSize(1);
    }

    @Test
    void theDebuggerAndAHeadlessRunTakeTheSamePicture() throws IOException {
        Path run = folder.resolve("run.png");
        Path debug = folder.resolve("debug.png");
        Call.of("snake", "--headless", "--frames", 40, "--screenshot", run);
        Call.withInput("frame 40\nscreenshot '" + debug + "'", "debug", "snake");
        assertThat(run).hasSameBinaryContentAs(debug);
        BufferedImage image = ImageIO.read(run.toFile());
        assertThat(List.of(image.getWidth(), image.getHeight(), image.getRGB(0, 0)))
                .containsExactly(320, 200, 0xFF3092D3);
    }

    @Test
    void aScriptHasNoPromptAndEndsAtItsFirstFailure() {
        assertThat(Call.withInput("\uFEFF# a comment\r\nprint 1\r\n\r\nstep x\r\nprint 2\r\n", "debug", "snake"))
                .isEqualTo(new Call(2, "= 0x1 1\n", "mode13: no register or label is called 'x'\n"));
    }

    @Test
    void theDebuggersLinesStartALine() throws IOException {
        assertThat(Call.withInput("continue", "debug", program(ECHO), "--", "hi")
                        .out())
                .isEqualTo(" hi\nexited with code 7\n");
    }

    @Test
    void hasHelpAVersionAndCompletion() {
        assertThat(Call.of("--help").out()).contains("Examples:", "debug");
        assertThat(Call.of("help", "run").out()).contains("Examples:", "--no-compile");
        assertThat(Call.of("--version").out()).startsWith("mode13 ");
        assertThat(Call.of("completion").out()).contains("complete -F", "--screenshot");
    }

    @Test
    void aSignalFinishesTheRecording() throws IOException, InterruptedException {
        Path gif = folder.resolve("endless.gif");
        Process process = start("run", "snake", "--headless", "--record", gif.toString());
        try {
            // It reports its progress once it is well under way. The JVM treats this signal as it does Ctrl-C.
            assertThat(process.errorReader().readLine()).contains("recorded");
            process.toHandle().destroy();
            process.waitFor();
        } finally {
            process.destroyForcibly();
        }
        byte[] bytes = Files.readAllBytes(gif);
        assertThat(bytes[bytes.length - 1]).as("the trailer").isEqualTo((byte) ';');
        assertThat(ImageIO.read(gif.toFile()).getWidth()).isEqualTo(320);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("endless.gif", "classes");
    }

    /** The names are relative, so each call is a process in the files' folder. */
    @ParameterizedTest
    @CsvSource({
        "-d.com --headless -- -d.com, 7, ' -d.com'",
        "run --headless -hello.com, 7, ''",
        "debug --cycles=9 -d.com, 0, ''",
        "maze check -a.txt -a.txt, 0, -a.txt: ok",
        "maze show -out.txt, 0, | S",
        "run -d.com --headless --frames -1, 2, must not be negative",
        "run -d.com --headles, 2, Unknown option: '--headles'",
        "crosscheck -d.com -e.com, 2, Unknown option: '-e.com'"
    })
    void aFilesNameMayStartWithADash(String arguments, int status, String said)
            throws IOException, InterruptedException {
        byte[] echo = Nasm.assemble(ECHO);
        for (String name : List.of("-d.com", "-hello.com", "--headless", "-1")) {
            Files.write(folder.resolve(name), echo);
        }
        for (String name : List.of("-a.txt", "-out.txt")) {
            Files.writeString(folder.resolve(name), "o---o---o\n| S   G |\no---o---o\n");
        }

        Process process = start(arguments.split(" "));
        process.getOutputStream().close();
        String output =
                new String((status == 2 ? process.getErrorStream() : process.getInputStream()).readAllBytes(), UTF_8);

        assertThat(process.waitFor()).isEqualTo(status);
        assertThat(output).contains(said).doesNotContain("./-d.com");
    }

    @Test
    void aHeadlessRunLoadsNothingThatItDoesNotNeed() throws IOException, InterruptedException {
        assertThat(start("run", program("ret").toString(), "--headless").waitFor())
                .isZero();
        assertThat(Files.readString(folder.resolve("classes")))
                .contains("mode13.emulator.Machine")
                .doesNotContain(
                        "javafx.",
                        "picocli.CommandLine ",
                        "java.awt.",
                        "org.jline.",
                        "javax.sound.",
                        "HttpURLConnection",
                        "NasmFormatter");
    }

    private Process start(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xlog:class+load:file=classes",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).directory(folder.toFile()).start();
    }
}
