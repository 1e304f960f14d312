package mode13.debugger;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import mode13.debugger.disasm.Disassembly;
import mode13.debugger.disasm.Operand;
import mode13.debugger.expr.Address;
import mode13.debugger.expr.MachineView;
import mode13.debugger.ring.Ring;
import mode13.debugger.ring.RingDeclaration;
import mode13.debugger.source.AssemblyFailed;
import mode13.debugger.stops.Breakpoint;
import mode13.debugger.target.Target;
import mode13.emulator.Ending;
import mode13.emulator.Machine;
import mode13.emulator.core.Cpu;
import mode13.emulator.core.Reg;
import mode13.emulator.core.X87;
import mode13.emulator.vga.Picture;
import org.jspecify.annotations.Nullable;

/**
 * One moment of the machine, with all of its memory. It is immutable, so any thread can work out expressions, rings and
 * disassembly on it, or compare it with the one before to see what has changed.
 */
public final class Snapshot implements MachineView {

    public final Target target;
    public final EngineKind engine;
    public final Picture picture;
    /** How the last move ended. */
    public final Stop stop;

    public final Optional<Ending> ending;
    public final List<Breakpoint> breakpoints;
    /** Why the saved source does not assemble. The {@link #target} is then the last good build. */
    public final Optional<AssemblyFailed> assemblyFailure;
    /** The latest time that has been reached: the end of the timeline. */
    public final long furthest;
    /** How many instructions make an emulated second. */
    public final long perSecond;

    public final long frame;
    public final long historyBytes;
    public final boolean profiling;

    private final long time;
    private final Cpu cpu = new Cpu();
    private final MemoryCopy memory;
    private final byte[] dac;
    private final IntBinaryOperator pixelAddresses;
    private final List<RingDeclaration> rings;
    private final long[] executions;

    Snapshot(
            Run run,
            MemoryCopy memory,
            Stop stop,
            List<Breakpoint> breakpoints,
            List<RingDeclaration> rings,
            @Nullable AssemblyFailed failure,
            boolean profiling) {
        Machine machine = run.machine;
        this.stop = stop;
        this.breakpoints = breakpoints;
        this.rings = rings;
        this.profiling = profiling;
        assemblyFailure = Optional.ofNullable(failure);
        target = run.target;
        engine = run.engine;
        furthest = run.timeline.furthest();
        historyBytes = run.timeline.bytes();
        time = machine.clock.now();
        perSecond = machine.clock.perSecond();
        ending = machine.ending();
        picture = machine.devices.vga.picture();
        pixelAddresses = machine.devices.vga.addresses();
        frame = machine.devices.vga.beam.frame();
        dac = machine.devices.vga.dac.values();
        cpu.copyFrom(machine.cpu);
        this.memory = memory;
        executions = new long[profiling ? Address.SEGMENT_BYTES : 0];
        int base = Target.address(0).linear();
        Arrays.setAll(executions, offset -> machine.executions(base + offset));
    }

    @Override
    public int get(Reg register) {
        return cpu.get(register);
    }

    @Override
    public int flags() {
        return cpu.flags();
    }

    @Override
    public int peek(int linear) {
        return memory.peek(linear);
    }

    @Override
    public byte[] bytes(int linear, int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) peek(linear + i);
        }
        return bytes;
    }

    @Override
    public long time() {
        return time;
    }

    @Override
    public OptionalLong symbol(String name) {
        return target.symbols().value(name);
    }

    public boolean isHalted() {
        return cpu.isHalted();
    }

    /** ST(0) to ST(7), each with a value unless it is empty. */
    public List<OptionalDouble> x87Stack() {
        return IntStream.range(0, X87.DEPTH)
                .mapToObj(i -> cpu.x87.stack().isEmpty(i) ? OptionalDouble.empty() : OptionalDouble.of(cpu.x87.get(i)))
                .toList();
    }

    public int x87Control() {
        return cpu.x87.control();
    }

    public int x87Status() {
        return cpu.x87.status();
    }

    /** The 768 six-bit values of the palette. */
    public byte[] dac() {
        return dac.clone();
    }

    /** Where a pixel of the {@link #picture} is in video memory. */
    public Address addressOfPixel(int x, int y) {
        return Address.ofLinear(pixelAddresses.applyAsInt(x, y));
    }

    public List<Ring> rings() {
        return rings.stream().map(ring -> Ring.read(ring, this)).toList();
    }

    /** The listing that an address, usually {@link #pc}, is in. */
    public Disassembly disassembly(Address around) {
        return new Disassembly(this, target, around);
    }

    /** What the next instruction is about to read or write. */
    public List<Operand> operands() {
        return Operand.ofNextInstruction(this);
    }

    /** How often an instruction in the program's segment has run while {@link #profiling}. */
    public long executions(Address address) {
        return Target.offsetOf(address)
                .filter(offset -> profiling)
                .map(offset -> executions[offset])
                .orElse(0L);
    }
}
