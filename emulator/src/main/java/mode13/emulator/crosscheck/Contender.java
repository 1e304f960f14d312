package mode13.emulator.crosscheck;

import java.util.function.Function;
import mode13.emulator.core.Board;
import mode13.emulator.core.Engine;

/** An engine's constructor, and the name that a report gives it. */
public record Contender(String name, Function<Board, Engine> engineFor) {}
