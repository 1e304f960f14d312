package mode13.debugger;

import java.util.Locale;

/** The engines that can run a program. */
public enum EngineKind {
    JVM,
    UNICORN;

    /** The name that users type. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
