package mode13.app;

import java.nio.file.Path;
import java.util.Optional;
import mode13.app.audio.WavRecorder;
import mode13.debugger.Hardware;
import mode13.debugger.io.WholeFile;
import mode13.debugger.target.Target;
import org.jspecify.annotations.Nullable;

/**
 * What {@code mode13 run} has been asked for, with a window or without.
 *
 * @param frames after how many video frames the run ends
 * @param screenshot where the last picture goes
 * @param record where the animation goes
 * @param audio where the sound goes
 */
public record RunRequest(
        Target target,
        Hardware hardware,
        boolean paused,
        Optional<Integer> frames,
        Optional<Path> screenshot,
        Optional<Path> record,
        Optional<Path> audio) {
    /** A run with no options. */
    public static RunRequest of(Target target) {
        return new RunRequest(
                target, Hardware.USUAL, false, Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }

    /** Checks before the run that the picture can be written. Null, which try skips, if none is wanted. */
    public @Nullable WholeFile openScreenshot() {
        return screenshot.map(file -> new WholeFile(file, target.inputs())).orElse(null);
    }

    /** The same for the sound. */
    public @Nullable WavRecorder openAudio() {
        return audio.map(file -> new WavRecorder(file, target.inputs())).orElse(null);
    }
}
