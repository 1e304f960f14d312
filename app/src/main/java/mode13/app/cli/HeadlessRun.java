package mode13.app.cli;

import java.util.List;
import mode13.app.RunRequest;
import mode13.app.audio.Mixer;
import mode13.app.audio.WavRecorder;
import mode13.app.capture.GifRecorder;
import mode13.app.capture.Png;
import mode13.debugger.expr.Address;
import mode13.debugger.history.Slices;
import mode13.debugger.io.Throttle;
import mode13.debugger.io.UserError;
import mode13.debugger.io.WholeFile;
import mode13.dos.Dos;
import mode13.dos.Host;
import mode13.emulator.Machine;
import mode13.emulator.core.Clock;
import mode13.emulator.core.Reg;
import mode13.emulator.sound.SoundSink;
import mode13.emulator.vga.Beam;
import org.jspecify.annotations.Nullable;

/** Runs a program flat out, with no window and no history. */
final class HeadlessRun implements Host {
    private static final long MILLIS_BETWEEN_REPORTS = 2000;

    private final RunRequest request;
    private final Streams streams;
    private final Machine machine;
    private final Slices slices;
    private final Throttle reports = new Throttle(MILLIS_BETWEEN_REPORTS);
    private @Nullable SoundSink sound;

    HeadlessRun(RunRequest request, Streams streams) {
        this.request = request;
        this.streams = streams;
        machine = request.hardware().build();
        slices = new Slices(machine);
    }

    /** Returns the exit status. The outputs are written however the run ends, Ctrl-C included. */
    int run() {
        request.target().warnings().forEach(warning -> notice(warning.toString()));
        try (machine;
                Interruption interruption = new Interruption();
                WholeFile screenshot = request.openScreenshot();
                GifRecorder recorder = request.record()
                        .map(file -> new GifRecorder(file, request.target().inputs()))
                        .orElse(null);
                WavRecorder audio = request.openAudio()) {
            Dos.boot(machine, request.target().program(), this);
            sound = audio == null ? null : new Mixer(List.of(audio));
            int status = play(recorder, interruption);
            if (recorder != null && recorder.seconds() == 0) {
                recorder.frame(machine.devices.vga::picture);
            }
            if (screenshot != null) {
                screenshot.commit(Png.encode(machine.devices.vga.picture()));
            }
            return status;
        }
    }

    private int play(@Nullable GifRecorder recorder, Interruption interruption) {
        Beam beam = machine.devices.vga.beam;
        long end =
                request.frames().isPresent() ? beam.timeOfFrame(request.frames().get()) : Clock.NEVER;
        while (machine.clock.now() < end && machine.ending().isEmpty() && !interruption.hasCome()) {
            long frameEnd = recorder == null ? end : beam.timeOfFrame(beam.frame() + 1);
            runSlice(frameEnd);
            if (recorder != null && machine.clock.now() == frameEnd) {
                recorder.frame(machine.devices.vga::picture);
                report(recorder);
            }
            if (end == Clock.NEVER && machine.ending().isEmpty() && machine.isStuck()) {
                streams.complain(stuck());
                return ExitStatus.CANNOT_GO_ON;
            }
        }
        return ExitStatus.of(machine.ending(), streams);
    }

    private void runSlice(long until) {
        long from = machine.clock.now();
        long began = System.nanoTime();
        machine.devices.sound.setSink(sound);
        machine.run(Math.min(until, from + slices.length()));
        machine.devices.sound.setSink(null);
        slices.ran(machine.clock.now() - from, System.nanoTime() - began);
        // This flushes too. A reader that has gone must not leave an endless program running.
        if (streams.out().checkError()) {
            throw new UserError("cannot write to stdout");
        }
    }

    private String stuck() {
        if (Dos.isFirmware(machine.cpu.pc())) {
            return "the program waits for a key, and none can come without a window; --frames N ends such a run";
        }
        Address place = new Address(machine.cpu.get(Reg.CS), machine.cpu.get(Reg.IP));
        return "the program " + (machine.cpu.isHalted() ? "has halted" : "waits in a loop") + " at " + place
                + ", and nothing can end the wait; --frames N ends such a run";
    }

    private void report(GifRecorder recorder) {
        if (reports.pass()) {
            String goal = request.frames()
                    .map(frames -> " of " + frames / Beam.FRAMES_PER_SECOND)
                    .orElse("");
            notice("recorded " + (long) recorder.seconds() + goal + " seconds; Ctrl-C finishes the file");
        }
    }

    @Override
    public void print(String text) {
        streams.print(text);
    }

    @Override
    public boolean redirectsOutput() {
        return request.screenshot().isEmpty() && request.record().isEmpty();
    }

    @Override
    public void notice(String line) {
        streams.complain(line);
    }
}
