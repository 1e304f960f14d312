package mode13.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import mode13.debugger.io.UserError;
import mode13.debugger.source.Build;
import mode13.testing.Needs;
import org.junit.jupiter.api.Test;

/** Seeded nonsense gets a result or a user error, and never any other exception. */
class FuzzTest {
    private static final List<String> COMMANDS = List.of(
            "print",
            "x",
            "disasm",
            "list",
            "set",
            "break",
            "watch",
            "delete",
            "key",
            "mouse",
            "pixel",
            "help",
            "ring",
            "ring define r",
            "enable",
            "back");
    private static final List<String> PIECES = List.of("""
            0 1 2 64 0130 0xffff 65536 9223372036854775807 ffff:ffff a000: es:
            ax ip cs zf $time $ step body byte[ word[ dword [ ] ( ) + - * / % << >> == = && ! ~ ? : ' "
            if int port line cursor live empty esc _ . \u00E9 \u0663 \033
            """.split("\\s"));

    @Test
    void commandsAndExpressions() {
        Random random = new Random(13);
        Bench bench = Bench.demo("snake");
        int accepted = 0;
        int rounds = 5000;
        for (int round = 0; round < rounds; round++) {
            StringBuilder line = new StringBuilder(COMMANDS.get(random.nextInt(COMMANDS.size())) + " ");
            for (int i = random.nextInt(7); i > 0; i--) {
                line.append(PIECES.get(random.nextInt(PIECES.size()))).append(random.nextInt(4) > 0 ? " " : "");
            }
            try {
                bench.type(line.toString());
                accepted++;
            } catch (UserError e) {
                assertThat(e.getMessage()).isNotBlank().doesNotContain("\n", "\u001B");
            } catch (RuntimeException e) {
                throw new AssertionError(line.toString(), e);
            }
        }
        assertThat(accepted).isBetween(rounds / 20, rounds / 2);
    }

    @Test
    void listingsAndMaps() throws IOException {
        Random random = new Random(13);
        String source = Files.readString(Needs.ROOT.resolve("demo-src/snake.asm"));
        String listing = Files.readString(Needs.ROOT.resolve("roms/snake.lst"));
        String map = Files.readString(Needs.ROOT.resolve("roms/snake.map"));
        for (int round = 0; round < 100; round++) {
            Build build = Build.of("snake.asm", source, damaged(listing, random), damaged(map, random));
            assertThat(build.source().lines().stream().flatMap(line -> line.spans().stream()))
                    .allMatch(span -> span.offset() >= 0 && span.length() > 0 && span.end() <= 0x10000);
        }
    }

    private static String damaged(String text, Random random) {
        String[] pieces = {"F", "FFFFFFFF", "99999999999", "<rep FFFFFFFFh>", "<res 0h>", "-", "\n", " ", "<1>", "[", ""
        };
        StringBuilder damaged = new StringBuilder(text);
        for (int i = random.nextInt(text.length() / 100); i > 0; i--) {
            int at = random.nextInt(damaged.length());
            damaged.replace(at, at + random.nextInt(9), pieces[random.nextInt(pieces.length)]);
        }
        return damaged.toString();
    }
}
