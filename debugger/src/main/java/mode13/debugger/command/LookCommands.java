package mode13.debugger.command;

import java.nio.file.Path;
import java.util.List;
import mode13.debugger.Debugger;
import mode13.debugger.PixelOrigin;
import mode13.debugger.Snapshot;
import mode13.debugger.expr.Address;
import mode13.debugger.expr.Expression;
import mode13.debugger.io.Hex;
import mode13.debugger.io.UserError;
import mode13.debugger.io.WholeFile;
import mode13.debugger.ring.Ring;
import mode13.debugger.ring.RingDeclaration;
import mode13.debugger.source.Source;
import mode13.emulator.core.Memory;

/** The commands that show the machine or save what it holds. */
record LookCommands(Debugger debugger, Console console) {
    private static final int USUAL_BYTES = 64;
    private static final int USUAL_LINES = 12;

    List<Command> table() {
        return List.of(
                new Command(
                        "print p",
                        "EXPR",
                        "A value, in hex and in decimal",
                        arguments -> console.line("= " + Expression.format(arguments.value()))),
                new Command("regs r", "", "The registers, the flags, the x87's stack and the time", this::registers),
                new Command("x", "ADDR [LEN]", "Memory, in hex", this::memory),
                new Command("disasm", "[ADDR [LINES]]", "Instructions, from the next one or an address", this::disasm),
                new Command("list l", "[LINE]", "The source around a line, with each line's bytes", this::list),
                new Command("labels", "", "The program's labels", this::labels),
                new Command(
                        "ring",
                        "[NAME] | ring define " + RingDeclaration.SYNTAX,
                        "A ring's live entries, newest first; or declare a ring",
                        this::ring),
                new Command("pixel", "X Y", "A pixel's colour, and the instruction that last wrote it", this::pixel),
                new Command("dump", "FILE ADDR LEN | dump FILE dac", "Save raw bytes, or the palette", this::dump),
                new Command("screenshot", "FILE", "Save the picture as a PNG", this::screenshot));
    }

    private void registers(Arguments arguments) {
        arguments.words.end();
        Tables.registers(debugger.snapshot()).forEach(console::line);
    }

    private void memory(Arguments arguments) {
        Address address = arguments.data();
        int length = (int) arguments.lastNumber("the length", Address.SEGMENT_BYTES, USUAL_BYTES);
        Tables.memory(debugger.view(), address, length).forEach(console::line);
    }

    private void disasm(Arguments arguments) {
        Address address = arguments.words.atEnd() ? debugger.view().pc() : arguments.code();
        int lines = (int) arguments.lastNumber("the number of lines", Address.SEGMENT_BYTES, USUAL_LINES);
        Tables.disassembly(debugger.snapshot(), address, lines).forEach(console::line);
    }

    private void list(Arguments arguments) {
        Snapshot now = debugger.snapshot();
        int last = now.target.requireSource().lines().size();
        int current = now.target.lineAt(now.pc()).map(Source.Line::number).orElse(1);
        Tables.source(now, (int) arguments.lastNumber("the line", last, current))
                .forEach(console::line);
    }

    private void labels(Arguments arguments) {
        arguments.words.end();
        debugger.target().symbols().labels().forEach((offset, name) -> console.line(Hex.word(offset) + "  " + name));
    }

    private void ring(Arguments arguments) {
        if (arguments.words.accept("define")) {
            RingDeclaration ring = debugger.defineRing(arguments.words.rest());
            console.line("ring " + ring.name() + ": " + ring.slots() + " slots at " + ring.base());
            return;
        }
        String name = arguments.words.atEnd() ? "" : arguments.words.word("a ring's name");
        arguments.words.end();
        List<RingDeclaration> rings = debugger.rings().stream()
                .filter(each -> name.isEmpty() || each.name().equals(name))
                .toList();
        if (rings.isEmpty()) {
            throw new UserError("there is no ring" + (name.isEmpty() ? "" : " called '" + name + "'")
                    + "; declare one with 'ring define " + RingDeclaration.SYNTAX + "'");
        }
        Ring ring = Ring.read(rings.get(rings.size() - 1), debugger.view());
        ring.warning().ifPresent(console::warn);
        if (ring.head().isEmpty()) {
            console.warn("the ring is empty");
        }
        Tables.ring(ring).forEach(console::line);
    }

    private void pixel(Arguments arguments) {
        int x = (int) arguments.number("x", 0, 0xFFFF);
        arguments.words.acceptSign(",");
        int y = (int) arguments.number("y", 0, 0xFFFF);
        arguments.words.end();
        PixelOrigin pixel = debugger.go().pixel(x, y);
        console.line("(" + x + ", " + y + ") at " + pixel.address() + " has colour " + pixel.colour() + " (#"
                + Hex.of(pixel.rgb(), 6) + "), "
                + pixel.writer().map(writer -> "written by " + writer).orElse("and has not been written"));
    }

    private void dump(Arguments arguments) {
        Path file = arguments.file();
        byte[] bytes;
        if (arguments.words.rest().equalsIgnoreCase("dac")) {
            bytes = debugger.snapshot().dac();
        } else {
            int linear = arguments.data().linear();
            bytes = debugger.view().bytes(linear, (int) arguments.number("the length", 1, Memory.SIZE - linear));
            arguments.words.end();
        }
        WholeFile.write(file, debugger.target().inputs(), bytes);
    }

    private void screenshot(Arguments arguments) {
        Path file = arguments.file();
        arguments.words.end();
        console.screenshot(debugger.picture(), file, debugger.target().inputs());
    }
}
