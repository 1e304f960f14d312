package mode13.debugger;

import mode13.debugger.expr.MachineView;
import mode13.debugger.history.Cancellation;
import mode13.debugger.history.Timeline;
import mode13.debugger.target.Target;
import mode13.dos.Dos;
import mode13.dos.Host;
import mode13.emulator.Machine;

/** One run of one program, from its first instruction: its machine, its history, and what moves through it. */
final class Run {
    final Target target;
    final EngineKind engine;
    final Machine machine;
    final MachineView view;
    final Timeline timeline;
    final Runner runner;
    final Rewinder rewinder;

    Run(Target target, Hardware hardware, Host host, Cancellation cancellation, Runnable pulse) {
        this.target = target;
        engine = hardware.engine();
        machine = hardware.build();
        Dos.boot(machine, target.program(), mutedInReplay(host));
        view = new LiveView(machine, target.symbols());
        timeline = new Timeline(machine, Timeline.DEFAULT_LIMIT, cancellation, pulse);
        runner = new Runner(machine, view, timeline);
        rewinder = new Rewinder(timeline, runner);
    }

    private Host mutedInReplay(Host host) {
        return new Host() {
            @Override
            public void print(String text) {
                if (!timeline.isInPast()) {
                    host.print(text);
                }
            }

            @Override
            public void notice(String line) {
                if (!timeline.isInPast()) {
                    host.notice(line);
                }
            }
        };
    }
}
