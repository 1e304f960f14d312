package mode13.debugger;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import mode13.debugger.disasm.Decoded;
import mode13.debugger.expr.Address;
import mode13.debugger.expr.MachineView;
import mode13.debugger.history.Input;
import mode13.debugger.history.Timeline;
import mode13.debugger.io.UserError;
import mode13.debugger.stops.Breakpoint;
import mode13.debugger.stops.Condition;
import mode13.debugger.target.Target;
import mode13.dos.Dos;
import mode13.emulator.Machine;
import mode13.emulator.core.Hit;
import mode13.emulator.vga.Picture;

/** Finds the instruction behind an access or a pixel. It looks into the past, and comes back. */
final class Attribution {
    private final Target target;
    private final Machine machine;
    private final MachineView view;
    private final Timeline timeline;
    private final Runner runner;
    private final Rewinder rewinder;

    Attribution(Run run) {
        target = run.target;
        machine = run.machine;
        view = run.view;
        timeline = run.timeline;
        runner = run.runner;
        rewinder = run.rewinder;
    }

    /** The program's instruction that is answerable for an access which ended at a time. */
    Executed culprit(long hitTime) {
        return timeline.excursion(() -> {
            runner.seek(hitTime);
            rewinder.back(1);
            Decoded instruction = new Decoded(view, view.pc());
            boolean interrupted = instruction.goesStraightOn() && timeline.now() + 1 < hitTime;
            String text = (interrupted ? "an interrupt after " : "") + instruction.text(target::labelAt);
            return new Executed(view.pc(), text, timeline.now());
        });
    }

    PixelOrigin pixel(int x, int y) {
        Picture picture = machine.devices.vga.picture();
        if (x < 0 || x >= picture.width() || y < 0 || y >= picture.height()) {
            throw new UserError(
                    "(" + x + ", " + y + ") is outside the picture of " + picture.width() + "x" + picture.height());
        }
        Address address = Address.ofLinear(machine.devices.vga.addressOf(x, y));
        // A service has put the masks back by the time that its write is seen.
        BooleanSupplier reached = machine.devices.vga.writesReach(x, y);
        Condition own = new Condition(
                "", then -> reached.getAsBoolean() || Dos.isFirmware(then.pc().linear()) ? 1 : 0);
        return new PixelOrigin(x, y, picture.index(x, y), picture.rgb(x, y), address, lastWriter(address, own));
    }

    private Optional<Executed> lastWriter(Address address, Condition condition) {
        List<Breakpoint> watch = List.of(new Breakpoint(0, Hit.Kind.WRITE, address, 1, condition, true));
        long latest = timeline.latestPossibleWrite(address.linear());
        Optional<Long> written = timeline.excursion(() -> rewinder.search(watch, latest, Long.MAX_VALUE, 1))
                .map(found -> found.stop().hitTime());
        OptionalLong edited = timeline.lastTimeOf(input -> input instanceof Input.MemoryEdit edit
                && address.linear() >= edit.linear()
                && address.linear() < edit.linear() + edit.size());
        if (edited.isPresent() && edited.getAsLong() >= written.orElse(0L)) {
            return Optional.of(timeline.excursion(() -> {
                runner.seek(edited.getAsLong());
                return new Executed(view.pc(), "an edit in the debugger", timeline.now());
            }));
        }
        return written.map(this::culprit);
    }
}
