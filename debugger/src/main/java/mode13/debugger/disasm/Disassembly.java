package mode13.debugger.disasm;

import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import mode13.debugger.expr.Address;
import mode13.debugger.expr.MachineView;
import mode13.debugger.io.Hex;
import mode13.debugger.source.Build;
import mode13.debugger.source.Source;
import mode13.debugger.source.Span;
import mode13.debugger.target.Target;

/**
 * The lines of the whole program, or outside it of the few hundred bytes around an address. A line is worded only when
 * it is asked for, so a long list is cheap.
 */
public final class Disassembly extends AbstractList<Line> {
    private static final int PAGE = 0x100;
    private static final int DATA_PER_LINE = 6;

    private final MachineView machine;
    private final Target target;
    private final int segment;
    private final int from;
    private final int to;
    /** Where an instruction is known to start. */
    private final BitSet code = new BitSet();
    /** Where a line must start. */
    private final BitSet boundaries = new BitSet();

    private final BitSet data = new BitSet();
    private final List<Integer> starts = new ArrayList<>();
    private final BitSet dataLines = new BitSet();

    /** Takes an address that must be in it, and at which a line will start. */
    public Disassembly(MachineView machine, Target target, Address around) {
        this.machine = machine;
        this.target = target;
        segment = around.segment();
        boolean loaded = segment == Target.address(0).segment();
        boolean inside = loaded && target.contains(around);
        int page = around.offset() / PAGE * PAGE;
        from = inside ? Build.START : Math.max(0, page - PAGE);
        to = inside ? Build.START + target.size() : Math.min(Address.SEGMENT_BYTES, page + 2 * PAGE);
        if (loaded) {
            learnFromTarget();
        }
        if (machine.pc().segment() == segment) {
            trace(machine.pc().offset());
        }
        if (!data.get(around.offset())) {
            trace(around.offset());
        }
        boundaries.set(around.offset());
        boundaries.or(code);
        boundaries.set(to);
        sweep();
    }

    private void learnFromTarget() {
        for (Span span : target.symbols().data()) {
            data.set(span.offset(), span.end());
            boundaries.set(span.offset());
            boundaries.set(span.end());
        }
        target.symbols().labels().keySet().forEach(boundaries::set);
        for (Source.Line line : target.source().map(Source::lines).orElse(List.of())) {
            line.codeOffset().ifPresent(this::trace);
        }
        if (!data.get(Build.START)) {
            trace(Build.START);
        }
    }

    /** Marks every instruction that can be reached from one, without running into data. */
    private void trace(int entry) {
        Deque<Integer> open = new ArrayDeque<>(List.of(entry));
        while (!open.isEmpty()) {
            int offset = open.pop();
            if (offset >= from && offset < to && !code.get(offset)) {
                code.set(offset);
                Decoded instruction = decode(offset);
                instruction.branchTarget().ifPresent(address -> open.push(address.offset()));
                if (instruction.fallsThrough() && !data.get(instruction.next().offset())) {
                    open.push(instruction.next().offset());
                }
            }
        }
    }

    private void sweep() {
        int offset = from;
        while (offset < to) {
            starts.add(offset);
            Decoded instruction = decode(offset);
            int end = offset + instruction.length();
            if (code.get(offset) && instruction.isValid()) {
                // A label inside an instruction names an operand, but an instruction there is a line of its own.
                int inner = code.nextSetBit(offset + 1);
                offset = inner < 0 ? end : Math.min(end, inner);
            } else {
                int boundary = boundaries.nextSetBit(offset + 1);
                dataLines.set(offset, data.get(offset) || end > boundary || !instruction.isValid());
                offset = Math.min(boundary, data.get(offset) ? offset + DATA_PER_LINE : end);
            }
        }
        starts.add(offset);
    }

    private Decoded decode(int offset) {
        return new Decoded(machine, new Address(segment, offset));
    }

    @Override
    public int size() {
        return starts.size() - 1;
    }

    /** The index of the line that an address is on, if it is in this listing. */
    public Optional<Integer> indexAt(Address address) {
        int offset = address.linear() - (segment << 4);
        int found = Collections.binarySearch(starts, offset);
        return offset < from || offset >= to ? Optional.empty() : Optional.of(found >= 0 ? found : -found - 2);
    }

    @Override
    public Line get(int index) {
        Address address = new Address(segment, starts.get(index));
        int room = starts.get(index + 1) - address.offset();
        Optional<String> label = target.labelAt(address);
        if (dataLines.get(address.offset())) {
            return new Line(
                    address, room, bytes(address, room), label, dataText(address, room), true, false, Optional.empty());
        }
        Decoded instruction = decode(address.offset());
        return new Line(
                address,
                instruction.length(),
                bytes(address, instruction.length()),
                label,
                instruction.text(target::labelAt),
                false,
                instruction.length() > room,
                instruction.branchTarget());
    }

    private String bytes(Address address, int length) {
        return Hex.bytes(machine.bytes(address.linear(), length));
    }

    private String dataText(Address address, int length) {
        int size = length % 2 == 0 ? 2 : 1;
        StringJoiner text = new StringJoiner(", ", size == 2 ? "dw " : "db ", "");
        for (int i = 0; i < length; i += size) {
            text.add("0x" + Hex.of(machine.read(address.plus(i), size), 2 * size));
        }
        return text.toString();
    }
}
