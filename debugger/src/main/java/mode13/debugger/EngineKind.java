package mode13.debugger;

/** The engines that can run a program. */
public enum EngineKind {
    JVM
}
