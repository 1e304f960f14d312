package mode13.app.window;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import mode13.app.capture.Png;
import mode13.app.window.model.Link;
import mode13.app.window.model.Transcript.Voice;
import mode13.debugger.Snapshot;

/** Screenshots and recordings, as the menu starts them. */
final class Capture {
    final BooleanProperty isRecording = new SimpleBooleanProperty();

    private final Link link;
    private final Recording recording;
    private final Choosers choosers;

    Capture(Link link, Recording recording, Choosers choosers) {
        this.link = link;
        this.recording = recording;
        this.choosers = choosers;
        link.momentProperty().addListener((unused, old, moment) -> refresh());
        refresh();
    }

    /** It saves the picture that was on view when the user asked, however long the choosing takes. */
    void screenshot() {
        Snapshot now = link.now();
        choosers.toSave(now.target.name(), "png")
                .ifPresent(file -> link.attempt(() -> {
                    Png.write(now.picture, file, now.target.inputs());
                    link.say(Voice.NOTICE, "saved " + file);
                }));
    }

    void startOrFinishRecording() {
        link.attempt(() -> {
            if (recording.seconds().isPresent()) {
                recording.finish().ifPresent(file -> link.say(Voice.NOTICE, "saved " + file));
            } else {
                choosers.toSave(link.now().target.name(), "gif").ifPresent(file -> recording.start(file, link.now()));
            }
        });
        refresh();
    }

    double seconds() {
        return recording.seconds().orElse(0);
    }

    private void refresh() {
        isRecording.set(recording.seconds().isPresent());
    }
}
