package mode13.debugger.target;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mode13.debugger.io.UserError;
import mode13.debugger.source.Assembler;
import mode13.debugger.source.Build;
import mode13.debugger.source.Diagnostic;
import mode13.debugger.source.Includes;
import mode13.debugger.source.Symbols;
import mode13.dos.Program;

/** Opens programs. Every failure is a {@link UserError}. The arguments are the DOS command tail. */
public final class Targets {
    /** The bundled demos. */
    public static final List<String> DEMOS = List.of("snake", "slashes", "mouse");

    private static final List<String> SOURCE_ENDINGS = List.of(".asm", ".nasm", ".s");
    private static final String RING_COMMENT = ";\\s*ring define\\s+([^;]*)";

    private Targets() {}

    /** The original demo if it is there, else the bundled snake. */
    public static Target usual(String arguments) {
        return Original.find().map(file -> open(file, arguments)).orElseGet(() -> demo("snake", arguments));
    }

    /** Opens a file, or if there is no such file, the demo of that name. */
    public static Target named(Path name, String arguments) {
        String demo = name.toString().toLowerCase(Locale.ROOT);
        if (!Files.isRegularFile(name) && DEMOS.contains(demo)) {
            return demo(demo, arguments);
        }
        if (!Files.isRegularFile(name) && demo.equals(Original.NAME)) {
            return open(
                    Original.find().orElseThrow(() -> new UserError("the original is not here; run 'mode13 get'")),
                    arguments);
        }
        return open(name, arguments);
    }

    /** Reads a .COM file, or assembles a source. */
    public static Target open(Path file, String arguments) {
        try {
            return Original.recognise(isSource(file) ? assemble(file, arguments) : read(file, arguments));
        } catch (Program.Unusable e) {
            throw new UserError(String.valueOf(e.getMessage()));
        }
    }

    /** One of the {@link #DEMOS}, with its source. It needs no assembler, and its folder is the current one. */
    public static Target demo(String name, String arguments) {
        Build build = Build.of(name + ".asm", text(name + ".asm"), text(name + ".lst"), text(name + ".map"));
        try {
            Program program = new Program(
                    name, resource(name + ".com"), arguments, Path.of("").toAbsolutePath());
            return withSource(program, build, List.of(), Optional.empty());
        } catch (Program.Unusable e) {
            throw new UserError(String.valueOf(e.getMessage()));
        }
    }

    private static boolean isSource(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Files.isRegularFile(file) && SOURCE_ENDINGS.stream().anyMatch(name::endsWith);
    }

    private static Target read(Path file, String arguments) {
        Program program = Program.read(file, arguments);
        return new Target(program, Symbols.NONE, Optional.empty(), List.of(), List.of(), Optional.of(file), List.of());
    }

    private static Target assemble(Path file, String arguments) {
        Assembler.Output output = Assembler.assemble(file);
        if (output.image.length == 0) {
            throw new UserError(file + " assembles to no bytes");
        }
        Program program = new Program(
                output.build.source().name(),
                output.image,
                arguments,
                file.toAbsolutePath().getParent());
        return withSource(program, output.build, output.warnings, Optional.of(file));
    }

    private static Target withSource(Program program, Build build, List<Diagnostic> warnings, Optional<Path> file) {
        Pattern comment = Pattern.compile(RING_COMMENT);
        List<String> rings = build.source().lines().stream()
                .map(line -> comment.matcher(line.text()))
                .filter(Matcher::find)
                .map(match -> match.group(1).strip())
                .toList();
        List<Path> included = file.map(Includes::of).orElse(List.of());
        return new Target(program, build.symbols(), Optional.of(build.source()), rings, warnings, file, included);
    }

    private static String text(String name) {
        return new String(resource(name), UTF_8);
    }

    private static byte[] resource(String name) {
        try (InputStream in = Targets.class.getResourceAsStream("/mode13/roms/" + name)) {
            return Objects.requireNonNull(in, name).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
