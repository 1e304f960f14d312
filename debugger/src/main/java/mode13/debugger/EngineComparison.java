package mode13.debugger;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import mode13.dos.Dos;
import mode13.dos.Host;
import mode13.dos.Program;
import mode13.emulator.Ending;
import mode13.emulator.Machine;
import mode13.emulator.core.Board;
import mode13.emulator.core.Engine;
import mode13.emulator.crosscheck.Contender;
import mode13.emulator.crosscheck.CrossCheck;
import mode13.emulator.crosscheck.Difference;
import mode13.emulator.jvm.JvmEngine;
import mode13.emulator.unicorn.KnownFaults;
import org.jspecify.annotations.Nullable;

/**
 * Runs a program on the JVM engine in step with a second one. Steps are interpreted, so the program also runs on an
 * ordinary machine, where it is compiled, and that must reach the same state in every frame.
 */
public final class EngineComparison implements AutoCloseable {
    private final Machine stepped;
    private final Machine compiled;
    private final CrossCheck check;
    private @Nullable Difference ofCompiledCode;

    /** Compares with Unicorn. */
    public EngineComparison(Program program, int cycles) {
        this(program, cycles, contender(cycles, EngineKind.UNICORN), Hardware.USUAL::engineFor);
    }

    EngineComparison(Program program, int cycles, Contender second, Function<Board, Engine> compiling) {
        CrossCheck[] made = new CrossCheck[1];
        Contender first = contender(cycles, EngineKind.JVM);
        stepped = new Machine(cycles, board -> made[0] = new CrossCheck(board, first, second, KnownFaults::cover));
        check = made[0];
        compiled = new Machine(cycles, compiling);
        Dos.boot(stepped, program, Host.DEAF);
        Dos.boot(compiled, program, Host.DEAF);
    }

    private static Contender contender(int cycles, EngineKind kind) {
        return new Contender(kind.toString(), new Hardware(cycles, kind, JvmEngine.Compile.NEVER)::engineFor);
    }

    /** Runs to the end of the video frame, unless a difference or the program's end comes first. */
    public void runFrame() {
        long start = stepped.clock.now();
        long end = stepped.devices.vga.beam.timeOfFrame(frames() + 1);
        stepped.run(end);
        if (check.difference().isEmpty()) {
            compiled.run(end);
            if (!compiled.save(null).sameStateAs(stepped.save(null))) {
                String detail = "by time " + end + " its state is not the interpreter's; --no-compile avoids this";
                ofCompiledCode = new Difference("the JVM engine's compiled code", start, List.of(detail));
            }
        }
    }

    /** How many whole frames have run. */
    public long frames() {
        return stepped.devices.vga.beam.frame();
    }

    public Optional<Difference> difference() {
        return check.difference().or(() -> Optional.ofNullable(ofCompiledCode));
    }

    public Optional<Ending> ending() {
        return stepped.ending();
    }

    /** For its counts. */
    public CrossCheck check() {
        return check;
    }

    @Override
    public void close() {
        stepped.close();
        compiled.close();
    }
}
