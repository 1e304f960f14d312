package mode13.debugger.command;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mode13.debugger.Snapshot;
import mode13.debugger.disasm.Disassembly;
import mode13.debugger.disasm.Line;
import mode13.debugger.expr.Address;
import mode13.debugger.expr.MachineView;
import mode13.debugger.io.Hex;
import mode13.debugger.ring.Ring;
import mode13.debugger.source.Source;
import mode13.debugger.target.Target;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Reg;

/** Registers, memory, code and rings as lines of text. */
final class Tables {
    private static final int BYTES_PER_ROW = 16;
    private static final int BYTES_COLUMN = 19;
    private static final int LINES_AROUND = 7;
    private static final List<Reg> WIDE =
            List.of(Reg.EAX, Reg.EBX, Reg.ECX, Reg.EDX, Reg.ESI, Reg.EDI, Reg.EBP, Reg.ESP);

    private Tables() {}

    static List<String> registers(Snapshot now) {
        List<String> lines = new ArrayList<>();
        lines.add(row(now, Stream.of(Reg.AX, Reg.BX, Reg.CX, Reg.DX, Reg.SI, Reg.DI, Reg.BP, Reg.SP)));
        lines.add(row(now, Stream.of(Reg.CS, Reg.DS, Reg.ES, Reg.SS, Reg.FS, Reg.GS, Reg.IP)));
        // The upper halves and the x87 show only when they are in use.
        lines.add(row(now, WIDE.stream().filter(register -> now.get(register) >>> 16 != 0)));
        lines.add("flags=" + Hex.word(now.flags())
                + Arrays.stream(Flag.values())
                        .map(flag -> " " + name(flag) + "=" + (flag.isSetIn(now.flags()) ? 1 : 0))
                        .collect(Collectors.joining()));
        List<OptionalDouble> stack = now.x87Stack();
        for (int i = 0; i < stack.size(); i++) {
            lines.add(stack.get(i).isPresent() ? "st" + i + "=" + stack.get(i).getAsDouble() : "");
        }
        lines.add("time=" + now.time() + " frame=" + now.frame
                + (now.furthest > now.time() ? " furthest=" + now.furthest : "") + (now.isHalted() ? " halted" : ""));
        lines.removeIf(String::isEmpty);
        return lines;
    }

    private static String row(Snapshot now, Stream<Reg> registers) {
        return registers
                .map(register -> name(register) + "=" + Hex.of(now.get(register), register.bits / 4))
                .collect(Collectors.joining(" "));
    }

    private static String name(Enum<?> named) {
        return named.name().toLowerCase(Locale.ROOT);
    }

    static List<String> memory(MachineView machine, Address address, int length) {
        List<String> lines = new ArrayList<>();
        for (int done = 0; done < length; done += BYTES_PER_ROW) {
            byte[] row = new byte[Math.min(BYTES_PER_ROW, length - done)];
            StringBuilder letters = new StringBuilder();
            for (int i = 0; i < row.length; i++) {
                row[i] = (byte) machine.read(address.plus(done + i), 1);
                letters.append(row[i] >= ' ' && row[i] <= '~' ? (char) row[i] : '.');
            }
            lines.add(address.plus(done) + "  " + Printer.padded(Hex.bytes(row), 3 * BYTES_PER_ROW + 1) + letters);
        }
        return lines;
    }

    static List<String> disassembly(Snapshot now, Address address, int count) {
        Disassembly listing = now.disassembly(address);
        int first = listing.indexAt(address).orElseThrow();
        List<String> lines = new ArrayList<>();
        for (Line line : listing.subList(first, Math.min(listing.size(), first + count))) {
            line.label().ifPresent(label -> lines.add(label + ":"));
            lines.add(margin(now, List.of(line.address()), line.address().equals(now.pc()))
                    + line.address() + "  " + Printer.padded(line.bytes(), BYTES_COLUMN) + line.text()
                    + (line.overlapped() ? "  ; the next line starts inside this one" : ""));
        }
        return lines;
    }

    static List<String> source(Snapshot now, int middle) {
        List<Source.Line> all = now.target.requireSource().lines();
        int current = now.target.lineAt(now.pc()).map(Source.Line::number).orElse(0);
        List<String> lines = new ArrayList<>(List.of(now.target.summary()));
        for (Source.Line line :
                all.subList(Math.max(0, middle - 1 - LINES_AROUND), Math.min(all.size(), middle + LINES_AROUND))) {
            String bytes = Hex.bytes(now.target.bytesOf(line));
            String shown = bytes.length() < BYTES_COLUMN ? bytes : bytes.substring(0, BYTES_COLUMN - 4) + "..";
            List<Address> code = line.codeOffset().map(Target::address).stream().toList();
            lines.add((margin(now, code, line.number() == current)
                            + String.format(Locale.ROOT, "%4d  ", line.number())
                            + Printer.padded(shown, BYTES_COLUMN)
                            + line.text())
                    .stripTrailing());
        }
        return lines;
    }

    /** The count of executions when profiling, a star for a breakpoint, and an arrow for the next instruction. */
    private static String margin(Snapshot now, List<Address> code, boolean isNext) {
        long runs = code.stream().mapToLong(now::executions).sum();
        boolean marked = code.stream()
                .anyMatch(address -> now.breakpoints.stream().anyMatch(breakpoint -> breakpoint.isOn(address)));
        return (now.profiling ? String.format(Locale.ROOT, "%11s ", runs == 0 ? "" : runs) : "")
                + (marked ? "*" : " ")
                + (isNext ? "> " : "  ");
    }

    static List<String> ring(Ring ring) {
        List<Ring.Slot> live = ring.live();
        List<String> lines = new ArrayList<>();
        for (Ring.Slot slot : live) {
            lines.add(String.format(
                    Locale.ROOT,
                    "%3d  0x%s  (%d, %d)%s%s",
                    slot.index(),
                    Hex.of(slot.value(), 2 * ring.declaration().size()),
                    slot.x(),
                    slot.y(),
                    lines.isEmpty() ? "  head" : "",
                    lines.size() == live.size() - 1 ? "  tail" : ""));
        }
        return lines;
    }
}
