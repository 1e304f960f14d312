package mode13.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mode13.debugger.Debugger;
import mode13.debugger.Hardware;
import mode13.debugger.command.Commands;
import mode13.debugger.target.Original;
import mode13.debugger.target.Targets;
import mode13.testing.Needs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Types the tutorial's commands, and expects the answers that it shows. */
class TutorialTest {
    private static final Pattern BLOCK = Pattern.compile("```console\n(.*?)```", Pattern.DOTALL);
    private static final String START = "$ ./mode13 debug ";

    @ParameterizedTest
    @ValueSource(strings = {"slashes", "snake", Original.NAME})
    void saysWhatTheDebuggerSays(String demo) throws IOException {
        assumeTrue(Targets.DEMOS.contains(demo) || Original.find().isPresent(), "the original is absent");
        StringWriter said = new StringWriter();
        PrintWriter screen = new PrintWriter(said);
        Transcript transcript =
                new Transcript(new Streams(InputStream.nullInputStream(), screen, screen, () -> false), false);
        try (Debugger debugger = new Debugger(Targets.named(Path.of(demo), ""), Hardware.USUAL, transcript)) {
            Commands commands = new Commands(debugger, transcript);
            for (String exchange : exchanges(demo)) {
                String[] typedAndShown = exchange.split("\n", 2);
                said.getBuffer().setLength(0);
                commands.execute(typedAndShown[0]);
                assertThat(said.toString()).as(typedAndShown[0]).matches(withGaps(typedAndShown[1]));
            }
            assertThat(commands.hasQuit()).isTrue();
        }
    }

    private static List<String> exchanges(String demo) throws IOException {
        String all = BLOCK.matcher(Files.readString(Needs.ROOT.resolve("docs/tutorial.md")))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
        String session = all.substring(all.indexOf(START + demo) + 1).split(Pattern.quote(START))[0];
        return Arrays.stream(session.split("\\(mode13\\) ")).skip(1).toList();
    }

    private static Pattern withGaps(String shown) {
        return Pattern.compile(
                Arrays.stream(shown.split("\\.\\.\\.", -1)).map(Pattern::quote).collect(Collectors.joining(".*")),
                Pattern.DOTALL);
    }
}
