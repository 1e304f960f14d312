package mode13.debugger.command;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import mode13.debugger.Debugger;
import mode13.debugger.Motion;
import mode13.debugger.Stop;
import mode13.debugger.expr.Address;
import mode13.emulator.core.Clock;

/** The commands that move through time. */
record MotionCommands(Debugger debugger, Console console) {
    private static final long MOST_FRAMES = Integer.MAX_VALUE;

    List<Command> table() {
        return List.of(
                new Command("step s", "[N]", "Run one instruction, or N", counted(Motion::step)),
                new Command("next n", "", "Step over a call, an interrupt, a REP or a loop", bare(Motion::next)),
                new Command("finish", "", "Run until this routine has returned", bare(Motion::finish)),
                new Command("frame f", "[N]", "Run to the next video frame, or the N-th", this::frame),
                new Command(
                        "continue c",
                        "[N] [for FRAMES]",
                        "Run to the N-th stop from here, for at most so many frames",
                        this::resume),
                new Command("until u", "ADDR", "Run to an address", this::until),
                new Command("back", "[N]", "Undo one step, or N", counted(Motion::back)),
                new Command(
                        "reverse-continue rc",
                        "[N]",
                        "Go back to the N-th earlier stop",
                        counted(Motion::reverseContinue)),
                new Command("goto", "TIME", "Go to any instruction count, past or future", this::goTo),
                new Command("restart", "", "Start the program again, and keep the breakpoints", arguments -> {
                    arguments.words.end();
                    debugger.restart();
                    show(debugger.go().last());
                }),
                new Command("reload", "", "Read or assemble the file again, and restart", arguments -> {
                    arguments.words.end();
                    debugger.reload();
                    console.line("reloaded " + debugger.target().summary());
                    show(debugger.go().last());
                }));
    }

    private Consumer<Arguments> counted(BiFunction<Motion, Long, Stop> move) {
        return arguments -> show(move.apply(debugger.go(), arguments.count()));
    }

    private Consumer<Arguments> bare(Function<Motion, Stop> move) {
        return arguments -> {
            arguments.words.end();
            show(move.apply(debugger.go()));
        };
    }

    private void frame(Arguments arguments) {
        show(debugger.go().frame(arguments.lastNumber("the count", MOST_FRAMES, 1)));
    }

    private void resume(Arguments arguments) {
        boolean counted = !arguments.words.atEnd() && !arguments.words.sees("for");
        long count = counted ? arguments.number("the count", 1, Long.MAX_VALUE) : 1;
        long until = arguments.words.accept("for")
                ? debugger.go().timeOfFrame(arguments.number("the number of frames", 1, MOST_FRAMES))
                : Clock.NEVER;
        arguments.words.end();
        show(debugger.go().resume(count, until));
    }

    private void until(Arguments arguments) {
        Address address = arguments.code();
        arguments.words.end();
        show(debugger.go().until(address));
    }

    private void goTo(Arguments arguments) {
        long time = arguments.number("the time", 0, Long.MAX_VALUE / 2);
        arguments.words.end();
        show(debugger.go().goTo(time));
    }

    private void show(Stop stop) {
        new Printer(debugger, console).stop(stop);
    }
}
