package mode13.emulator.core;

/** How memory tells an engine that what it has translated may be out of date. */
public interface CodeListener {
    CodeListener NONE = new CodeListener() {
        @Override
        public void codeChanged(int address) {}

        @Override
        public void invalidateAll() {}
    };

    /** A byte marked {@link Mark#CODE} has a new value. */
    void codeChanged(int address);

    /** Any byte, any {@link Mark#STOP} mark or {@link Memory#isPlain} may have changed. */
    void invalidateAll();
}
