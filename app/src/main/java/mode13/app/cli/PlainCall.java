package mode13.app.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;

/**
 * The calls that scripts make most, {@code run FILE --headless} and {@code debug FILE}, have nothing to parse. They go
 * round picocli, whose reflection and old class files would add half again to a short run.
 */
final class PlainCall {
    private PlainCall() {}

    /** Takes arguments that start with a command's name. Gives the command, set up as picocli would have. */
    static Optional<IntSupplier> of(List<String> arguments, Streams streams) {
        List<String> rest = new ArrayList<>(arguments.subList(1, arguments.size()));
        boolean headless = rest.remove(RunCommand.HEADLESS);
        if (rest.size() != 1 || rest.get(0).startsWith("-")) {
            return Optional.empty();
        }
        ProgramParameters program = new ProgramParameters();
        program.words.add(new File(rest.get(0)));
        if (arguments.get(0).equals("run") && headless) {
            RunCommand run = new RunCommand(streams, program);
            run.headless = true;
            return Optional.of(run::call);
        }
        if (arguments.get(0).equals("debug") && !headless) {
            return Optional.of(new DebugCommand(streams, program)::call);
        }
        return Optional.empty();
    }
}
