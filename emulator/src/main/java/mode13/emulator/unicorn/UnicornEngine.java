package mode13.emulator.unicorn;

import com.github.icedland.iced.x86.info.InstructionInfoFactory;
import mode13.emulator.core.Board;
import mode13.emulator.core.Cpu;
import mode13.emulator.core.Decoding;
import mode13.emulator.core.Engine;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Missing;
import mode13.emulator.core.Slot;
import mode13.emulator.core.Vector;
import org.jspecify.annotations.Nullable;

/**
 * Single-steps Unicorn. Each instruction is decoded here first, and Unicorn sees only valid ones of our processor,
 * because some others make it abort the process.
 */
public final class UnicornEngine implements Engine {
    private static final int CACHED = 1 << 16;

    private final Board board;
    private final Cpu cpu;
    private final HostInstructions hostInstructions;
    private final NativeInstructions nativeInstructions;
    private final InstructionInfoFactory information = new InstructionInfoFactory();
    private final @Nullable Decoded[] cache = new Decoded[CACHED];
    private @Nullable Sandbox sandbox;

    /** Throws {@link UnicornUnavailable} without the library. */
    public UnicornEngine(Board board) {
        Uc.load();
        this.board = board;
        cpu = board.cpu;
        hostInstructions = new HostInstructions(board);
        nativeInstructions = new NativeInstructions(board);
        sandbox = new Sandbox();
    }

    @Override
    public void step() {
        int address = cpu.pc();
        boolean traps = cpu.get(Flag.TF);
        Sandbox current = sandbox();
        boolean interrupted = execute(next(current), current);
        board.clock.advance(1);
        board.profile.add(address, 1);
        if (traps && !interrupted && !board.inShadow()) {
            board.raise(Vector.SINGLE_STEP);
        }
    }

    private Sandbox sandbox() {
        if (sandbox == null) {
            throw new IllegalStateException("the engine is closed");
        }
        if (sandbox.isWorn()) {
            close();
            sandbox = new Sandbox();
        }
        return sandbox;
    }

    /** The cached instruction is compared with memory, so nothing needs to announce a write to code. */
    private Decoded next(Sandbox current) {
        int address = cpu.pc();
        Decoded decoded = cache[address % CACHED];
        if (decoded == null || !decoded.isAt(board.memory, cpu.get(Slot.CS), cpu.get(Slot.IP))) {
            decoded = new Decoded(board.memory, cpu.get(Slot.CS), cpu.get(Slot.IP), information);
            cache[address % CACHED] = decoded;
            current.forget(address);
        }
        return decoded;
    }

    /** Says whether it ended in an interrupt. */
    private boolean execute(Decoded decoded, Sandbox current) {
        if (decoded.instruction.isInvalid()) {
            board.raise(Decoding.faultOfInvalid(decoded.instruction));
            return true;
        }
        if (!decoded.exists) {
            Missing.featureOf(decoded.instruction).ifPresent(feature -> feature.stopUnlessProbed(board));
            board.raise(Vector.INVALID_OPCODE);
            return true;
        }
        for (Operand operand : decoded.operands) {
            operand.locate(cpu);
        }
        return switch (hostInstructions.run(decoded)) {
            case DONE -> false;
            case INTERRUPTED -> true;
            case NOT_OURS -> nativeInstructions.run(decoded, current);
        };
    }

    @Override
    public long longestSlice() {
        return 1 << 15;
    }

    @Override
    public void close() {
        if (sandbox != null) {
            sandbox.close();
            sandbox = null;
        }
    }
}
