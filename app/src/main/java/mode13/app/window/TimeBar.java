package mode13.app.window;

import atlantafx.base.controls.ProgressSliderSkin;
import atlantafx.base.theme.Styles;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.layout.VBox;
import mode13.app.window.model.Link;
import mode13.app.window.model.Moment;
import mode13.app.window.model.Transcript.Voice;
import mode13.app.window.widgets.Controls;
import mode13.app.window.widgets.Icon;
import mode13.debugger.Snapshot;
import mode13.emulator.vga.Beam;

/** The foot of the window: run and pause, the timeline, the speed, and what the machine is doing. */
final class TimeBar extends VBox {
    private static final long NOTICE_NANOS = 5_000_000_000L;
    private static final long METER_NANOS = 1_000_000_000L;
    /** Below this part of the set speed, the host is said not to keep up. */
    private static final double KEEPING_UP = 0.9;

    private final Link link;
    private final Transport transport;
    private final Capture capture;
    private final Button play;
    private final Node playIcon = Icon.PLAY.node();
    private final Node pauseIcon = Icon.PAUSE.node();
    private final Slider timeline = Controls.growing(new Slider());
    private final Label status = Controls.growing(Controls.copyable("status"));
    private final Label clock = Controls.keepsSize(Controls.copyable("clock", "mono", "muted"));
    private final Button recording;
    private boolean following;
    private String notice = "";
    private long noticeNanos;
    private long meterNanos;
    private long meterTime;
    private String pace = "";

    TimeBar(Link link, Transport transport, Capture capture) {
        this.link = link;
        this.transport = transport;
        this.capture = capture;
        setId("time-bar");
        play = transport.runOrPause.button(Icon.PLAY);
        recording = Controls.styled(Controls.button("", capture::startOrFinishRecording), Styles.DANGER);
        recording.setId("recording");
        recording.setFocusTraversable(false);
        timeline.setId("timeline");
        timeline.setAccessibleText("Timeline");
        timeline.setSkin(new ProgressSliderSkin(timeline));
        timeline.setFocusTraversable(false);
        timeline.valueProperty().addListener((unused, old, time) -> {
            if (!following) {
                link.session.seek(time.longValue());
            }
        });
        getChildren()
                .add(Controls.bar(play, transport.restart.button(Icon.RESTART), timeline, recording, speedButton()));
        getChildren().add(Controls.styled(Controls.bar(status, clock), "status-line"));

        link.onMessage(Voice.NOTICE, text -> {
            notice = text;
            noticeNanos = System.nanoTime();
            show(link.moment());
        });
        link.searchedProperty().addListener((unused, old, done) -> show(link.moment()));
        capture.isRecording.addListener((unused, old, on) -> show(link.moment()));
        transport.speed.addListener((unused, old, factor) -> restartMeter());
    }

    private Node speedButton() {
        MenuButton button = Controls.keepsSize(Controls.styled(new MenuButton(), Styles.FLAT));
        button.setId("speed");
        button.setFocusTraversable(false);
        button.setPopupSide(Side.TOP);
        button.textProperty().bind(transport.speed.map(Transport::nameOf));
        button.getItems()
                .setAll(Controls.choices(Transport.SPEEDS, Transport::nameOf, transport.speed, transport.speed::set));
        return Controls.withTip(button, transport.slower.tip() + ", " + transport.faster.tip());
    }

    void show(Moment moment) {
        Snapshot now = moment.now();
        play.setGraphic(transport.isMoving() ? pauseIcon : playIcon);
        if (!timeline.isValueChanging()) {
            following = true;
            timeline.setMax(Math.max(1, (double) now.furthest));
            timeline.setValue((double) now.time());
            timeline.setBlockIncrement((double) now.perSecond / Beam.FRAMES_PER_SECOND);
            following = false;
        }
        measurePace(moment);
        Controls.setShown(recording, capture.isRecording.get());
        recording.setText("Stop recording, " + (long) capture.seconds() + " s");
        status.setText(Stream.of(state(moment), moment.isPaused() ? now.stop.message() : pace, freshNotice())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("  ·  ")));
        clock.setText(String.format(
                Locale.ROOT,
                "%.2f s   frame %d   time %d",
                (double) now.time() / now.perSecond,
                now.frame,
                now.time()));
    }

    private String state(Moment moment) {
        String key = transport.runOrPause.key().getDisplayText();
        OptionalDouble searched = link.searchedProperty().get();
        if (searched.isPresent()) {
            return "Searching, " + Math.round(100 * searched.getAsDouble()) + "%. " + key + " cancels";
        }
        return switch (moment.state()) {
            case PLAYING -> moment.isInPast() ? "Replaying" : "Running";
            case BUSY -> "Running flat out. " + key + " stops";
            case PAUSED ->
                moment.now().ending.isPresent() ? "Ended" : moment.isInPast() ? "Paused in the past" : "Paused";
        };
    }

    private String freshNotice() {
        return System.nanoTime() - noticeNanos < NOTICE_NANOS ? notice : "";
    }

    private void measurePace(Moment moment) {
        long nanos = System.nanoTime() - meterNanos;
        if (moment.isPaused() || moment.now().time() < meterTime || nanos > 2 * METER_NANOS) {
            restartMeter();
        } else if (nanos >= METER_NANOS) {
            double reached = (moment.now().time() - meterTime) * 1e9 / nanos / moment.now().perSecond;
            restartMeter();
            if (reached < KEEPING_UP * transport.speed.get()) {
                pace = "reaching " + Transport.nameOf(reached) + " of true speed";
            }
        }
    }

    private void restartMeter() {
        meterNanos = System.nanoTime();
        meterTime = link.now().time();
        pace = "";
    }
}
