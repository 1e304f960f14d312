package mode13.debugger.session;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import mode13.debugger.Debugger;
import mode13.debugger.Hardware;
import mode13.debugger.Motion;
import mode13.debugger.Observer;
import mode13.debugger.Stop;
import mode13.debugger.command.Commands;
import mode13.debugger.io.Throttle;
import mode13.debugger.io.UserError;
import mode13.debugger.target.Target;
import mode13.emulator.keyboard.Key;

/**
 * Owns a debugger and its thread. Any thread may call any method; requests are carried out in order, and a snapshot
 * follows each. It starts paused, and reloads a source when it is saved.
 */
public final class Session implements AutoCloseable {
    private static final long NANOS_BETWEEN_LOOKS_AT_SOURCE = 250_000_000;
    /** A frame is played in one piece unless, at a low speed, it takes longer than this. */
    private static final long LONGEST_PIECE_NANOS = 30_000_000;
    /** A request counts as long, and shows its progress, after this. */
    private static final long PATIENCE_NANOS = 100_000_000;

    private static final long NO_TIME = -1;

    private final SessionListener listener;
    private final Debugger debugger;
    private final Commands commands;
    private final BlockingQueue<Runnable> requests = new LinkedBlockingQueue<>();
    private final Queue<Runnable> inputs = new ConcurrentLinkedQueue<>();
    private final AtomicLong wantedTime = new AtomicLong(NO_TIME);
    private final Thread thread = new Thread(this::serve, "machine");

    // Only the session's thread uses these.
    private boolean open = true;
    private boolean playing;
    private double speed = 1;
    private Pace pace = new Pace(0, 1);
    private long nextProgress;
    private final Throttle snapshots = new Throttle(8);
    private final Throttle looksAtSource = new Throttle(TimeUnit.NANOSECONDS.toMillis(NANOS_BETWEEN_LOOKS_AT_SOURCE));

    public Session(Target target, Hardware hardware, SessionListener listener) {
        this.listener = listener;
        debugger = new Debugger(target, hardware, new Relay());
        commands = new Commands(debugger, listener);

        requests.add(this::publish);
        thread.setDaemon(true);
        thread.start();
    }

    /**
     * Does something with the debugger. If that moves the machine or starts it anew, playing ends. The future fails
     * with a {@link UserError} for the user's mistakes.
     */
    public <T> CompletableFuture<T> ask(Function<Debugger, T> request) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        requests.add(() -> {
            try {
                answer.complete(carryOut(request));
            } catch (RuntimeException e) {
                answer.completeExceptionally(e);
            }
        });
        return answer;
    }

    /** The same with no answer. A failure goes to the listener. */
    public void tell(Consumer<Debugger> request) {
        requests.add(() -> carryOut(owned -> {
            request.accept(owned);
            return true;
        }));
    }

    private <T> T carryOut(Function<Debugger, T> request) {
        Motion before = debugger.go();
        long time = now();
        nextProgress = System.nanoTime() + PATIENCE_NANOS;
        try {
            return request.apply(debugger);
        } finally {
            playing &= before.equals(debugger.go()) && time == now();
            publish();
        }
    }

    /** Carries out a typed command. A plain {@code continue} plays at the set speed; all others run flat out. */
    public void command(String line) {
        if (List.of("continue", "c").contains(line.strip())) {
            play();
        } else {
            tell(owned -> {
                commands.execute(line);
                if (commands.hasQuit()) {
                    listener.quit();
                }
            });
        }
    }

    /** See {@link Commands#completions}. */
    public CompletableFuture<List<String>> completions(String before) {
        return ask(owned -> commands.completions(before));
    }

    /** Runs at the set speed until a breakpoint, the program's end or {@link #pause}. */
    public void play() {
        tell(owned -> {
            playing = true;
            restartPace();
        });
    }

    /** Ends playing, and cancels the request in hand and the moves that are waiting. */
    public void pause() {
        debugger.cancellation.request();
        tell(owned -> {
            owned.cancellation.clear();
            playing = false;
        });
    }

    /** 1 is true speed, and infinity is as fast as the host can go. */
    public void setSpeed(double factor) {
        tell(owned -> {
            speed = factor;
            restartPace();
        });
    }

    /** Goes to a time. Of the many calls that dragging a timeline makes, those that are overtaken are dropped. */
    public void seek(long time) {
        if (wantedTime.getAndSet(time) == NO_TIME) {
            tell(owned -> owned.go().goTo(wantedTime.getAndSet(NO_TIME)));
        }
    }

    /** Presses or releases a key. It reaches the program even in the middle of a long command. */
    public void key(Key key, boolean down) {
        input(down ? () -> debugger.press(key) : () -> debugger.release(key));
    }

    /** See {@link Debugger#mouse}. Passing over the picture must not discard a future, so there only a click counts. */
    public void mouse(int x, int y, int buttons) {
        input(() -> {
            if (buttons != 0 || !debugger.isInPast()) {
                debugger.mouse(x, y, buttons);
            }
        });
    }

    private void input(Runnable input) {
        inputs.add(input);
        requests.add(this::takeInputs);
    }

    /** Stops the machine, and waits for its thread to end. */
    @Override
    public void close() {
        pause();
        requests.add(() -> open = false);
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void serve() {
        try (debugger) {
            while (open) {
                long wait = playing ? pace.nanosUntil(now()) : Long.MAX_VALUE;
                Runnable request = requests.poll(Math.min(wait, NANOS_BETWEEN_LOOKS_AT_SOURCE), TimeUnit.NANOSECONDS);
                if (request != null) {
                    guarded(request);
                } else if (wait <= NANOS_BETWEEN_LOOKS_AT_SOURCE) {
                    guarded(this::playPiece);
                }
                guarded(this::reloadIfSaved);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void guarded(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            playing &= e instanceof UserError;
            listener.failed(e);
        }
    }

    private void playPiece() {
        long frameEnd = debugger.go().timeOfFrame(1);
        long piece = Math.min(frameEnd - now(), pace.instructionsIn(LONGEST_PIECE_NANOS));
        nextProgress = System.nanoTime() + PATIENCE_NANOS;
        Stop stop = debugger.go().resume(1, now() + piece);
        if (now() >= frameEnd) {
            listener.framePlayed(debugger::picture);
        }
        playing = stop.isDone();
        if (!playing && stop.reason() != Stop.Reason.CANCELLED) {
            commands.showStop(stop);
        }
        if (!playing || snapshots.pass()) {
            publish();
        }
    }

    private void reloadIfSaved() {
        if (looksAtSource.pass() && debugger.isSourceStale()) {
            try {
                debugger.reload();
                listener.notice("reloaded " + debugger.target().summary());
            } catch (UserError e) {
                listener.notice(e.getMessage());
            }
            restartPace();
            publish();
        }
    }

    private void takeInputs() {
        for (Runnable input = inputs.poll(); input != null; input = inputs.poll()) {
            input.run();
        }
    }

    private long now() {
        return debugger.view().time();
    }

    private void restartPace() {
        pace = new Pace(now(), speed * debugger.perSecond());
    }

    private void publish() {
        publish(playing ? SessionListener.State.PLAYING : SessionListener.State.PAUSED);
    }

    private void publish(SessionListener.State state) {
        snapshots.restart();
        listener.update(debugger.snapshot(), state);
    }

    private final class Relay implements Observer {
        @Override
        public void print(String text) {
            listener.print(text);
        }

        @Override
        public void notice(String line) {
            listener.notice(line);
        }

        @Override
        public void running() {
            takeInputs();
            if (isProgressDue()) {
                publish(playing ? SessionListener.State.PLAYING : SessionListener.State.BUSY);
            }
        }

        @Override
        public void searching(double done) {
            if (isProgressDue()) {
                listener.searching(done);
            }
        }

        private boolean isProgressDue() {
            boolean due = System.nanoTime() - nextProgress >= 0;
            if (due) {
                nextProgress = System.nanoTime() + LONGEST_PIECE_NANOS;
            }
            return due;
        }
    }
}
