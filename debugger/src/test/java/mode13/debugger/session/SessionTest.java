package mode13.debugger.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;
import mode13.debugger.Hardware;
import mode13.debugger.Snapshot;
import mode13.debugger.Stop;
import mode13.debugger.target.Target;
import mode13.debugger.target.Targets;
import mode13.emulator.keyboard.Key;
import mode13.emulator.vga.Picture;
import mode13.testing.Nasm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class SessionTest implements SessionListener {
    private record Update(Snapshot snapshot, State state) {}

    private final BlockingQueue<Update> updates = new LinkedBlockingQueue<>();
    private final BlockingQueue<String> said = new LinkedBlockingQueue<>();

    private Session open(Target target) {
        return new Session(target, Hardware.USUAL, this);
    }

    private Snapshot await(State state, Predicate<Snapshot> wanted) throws InterruptedException {
        Update update = updates.take();
        while (update.state != state || !wanted.test(update.snapshot)) {
            update = updates.take();
        }
        return update.snapshot;
    }

    @Test
    void playsNoFasterThanTrueSpeedUpToABreakpoint() throws InterruptedException {
        try (Session session = open(Targets.demo("snake", ""))) {
            session.command("break move if word [next_slot] == 30");
            long began = System.nanoTime();
            session.play();
            Snapshot stopped = await(State.PAUSED, now -> now.stop.reason() == Stop.Reason.BREAKPOINT);
            assertThat(System.nanoTime() - began).isGreaterThan((stopped.frame - 1) * 1_000_000_000 / 70);
            assertThat(stopped.rings().get(0).live()).hasSize(15);
        }
    }

    @Test
    void pauseCancelsACommandThatWouldNeverEnd() throws InterruptedException {
        try (Session session = open(Targets.demo("slashes", ""))) {
            session.command("until 0x9000");
            await(State.BUSY, now -> true);
            session.pause();
            await(State.PAUSED, now -> now.stop.reason() == Stop.Reason.CANCELLED);
            assertThat(session.ask(debugger -> debugger.go().step(1)).join().isDone())
                    .isTrue();
        }
    }

    @Test
    void aKeyReachesTheProgramDuringALongCommand() throws InterruptedException {
        try (Session session = open(Targets.demo("snake", ""))) {
            session.command("until quit");
            await(State.BUSY, now -> true);
            session.key(Key.ESC, true);
            Snapshot now = await(State.PAUSED, any -> true);
            assertThat(now.target.labelAt(now.pc())).contains("quit");
        }
    }

    @Test
    void draggingTheTimelineEndsAtTheLastTime() throws InterruptedException {
        try (Session session = open(Targets.demo("snake", ""))) {
            session.command("goto 5000000");
            for (long time = 5_000_000; time >= 1000; time -= 1000) {
                session.seek(time);
            }
            assertThat(await(State.PAUSED, now -> now.time() == 1000).furthest).isEqualTo(5_000_000);
        }
    }

    @Test
    void aMistakeIsReportedAndTheSessionGoesOn() throws InterruptedException {
        try (Session session = open(Targets.demo("snake", ""))) {
            session.command("print nothing");
            session.command("print 1");
            assertThat(said.take()).contains("no register or label");
            assertThat(said.take()).isEqualTo("= 0x1 1");
        }
    }

    @Test
    void savingTheSourceReloadsIt(@TempDir Path folder) throws IOException, InterruptedException {
        Nasm.require();
        Path file = Files.writeString(folder.resolve("intro.asm"), "ret");
        try (Session session = open(Targets.open(file, ""))) {
            Files.writeString(file, "nop\nmov\nret");
            assertThat(await(State.PAUSED, now -> now.assemblyFailure.isPresent())
                            .target
                            .size())
                    .isEqualTo(1);
            Files.writeString(file, "nop\nret");
            await(State.PAUSED, now -> now.target.size() == 2);
            assertThat(session.ask(debugger -> debugger.snapshot().assemblyFailure)
                            .join())
                    .isEmpty();
        }
    }

    @Override
    public void update(Snapshot snapshot, State state) {
        updates.add(new Update(snapshot, state));
    }

    @Override
    public void failed(RuntimeException failure) {
        said.add(failure.getMessage());
    }

    @Override
    public void line(String text) {
        said.add(text);
    }

    @Override
    public void searching(double done) {}

    @Override
    public void warn(String text) {}

    @Override
    public void screenshot(Picture picture, Path file, List<Path> inputs) {}

    @Override
    public void print(String text) {}

    @Override
    public void notice(String line) {}
}
