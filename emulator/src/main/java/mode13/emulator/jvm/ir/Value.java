package mode13.emulator.jvm.ir;

import java.util.List;

/** A tree without side effects that gives an integer or a double. */
public sealed interface Value permits Expr, Real {
    default List<Value> inputs() {
        return List.of();
    }
}
