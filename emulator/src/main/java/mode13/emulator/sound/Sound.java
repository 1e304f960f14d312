package mode13.emulator.sound;

import mode13.emulator.core.Board;
import mode13.emulator.core.Clock;
import mode13.emulator.core.PortDevice;
import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;
import mode13.emulator.timer.Pit;
import org.jspecify.annotations.Nullable;

/** The speaker, a Covox on LPT1, and an MPU-401 that passes MIDI on whether or not it was put into UART mode. */
public final class Sound implements PortDevice, Pit.SpeakerListener, Stateful {
    public static final int COVOX_REST = 0x80;

    private static final int COVOX = 0x378;
    private static final int MIDI_DATA = 0x330;
    private static final int MIDI_COMMAND = 0x331;
    private static final int MIDI_READY = 0x3F;
    private static final int NOTHING_TO_READ = 0x80;
    private static final int ACKNOWLEDGE = 0xFE;

    public final SilentCards silentCards;

    private final Board board;
    private final Pit pit;
    private @Nullable SoundSink sink;
    private int covox = COVOX_REST;
    private boolean acknowledging;

    public Sound(Board board, Pit pit) {
        this.board = board;
        this.pit = pit;
        silentCards = new SilentCards(board.ports);
        pit.setSpeakerListener(this);
        board.ports.attach(COVOX, COVOX, this);
        board.ports.attach(MIDI_DATA, MIDI_COMMAND, this);
    }

    /**
     * Sets who listens from now on, and brings the last listener up to date. The owner sets null before it moves in
     * time, since a replay is silent.
     */
    public void setSink(@Nullable SoundSink newSink) {
        if (sink != null) {
            sink.advance(pit.now());
        }
        sink = newSink;
        if (sink != null) {
            sink.resume(pit.now());
        }
        speakerChanged();
        setCovox(covox);
    }

    @Override
    public void speakerChanged() {
        if (sink != null) {
            sink.speaker(pit.now(), pit.speaker());
        }
    }

    private void setCovox(int level) {
        covox = level;
        if (sink != null) {
            sink.covox(pit.now(), level);
        }
    }

    @Override
    public int read(int port) {
        if (port == COVOX) {
            return covox;
        } else if (port == MIDI_COMMAND) {
            return MIDI_READY | (acknowledging ? 0 : NOTHING_TO_READ);
        } else if (acknowledging) {
            acknowledging = false;
            board.activity.act();
        }
        return ACKNOWLEDGE;
    }

    @Override
    public void write(int port, int value) {
        if (port == COVOX) {
            setCovox(value);
        } else if (port == MIDI_COMMAND) {
            acknowledging = true;
        } else if (sink != null) {
            sink.midi(pit.now(), value);
        }
    }

    @Override
    public long steadyUntil(int port) {
        return Clock.NEVER;
    }

    @Override
    public void transfer(State state) {
        covox = state.value(covox);
        acknowledging = state.value(acknowledging);
    }
}
