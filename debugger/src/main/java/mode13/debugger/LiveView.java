package mode13.debugger;

import java.util.OptionalLong;
import mode13.debugger.expr.MachineView;
import mode13.debugger.source.Symbols;
import mode13.emulator.Machine;
import mode13.emulator.core.Reg;

/** The machine as it is whenever one looks. */
record LiveView(Machine machine, Symbols symbols) implements MachineView {
    @Override
    public int get(Reg register) {
        return machine.cpu.get(register);
    }

    @Override
    public int flags() {
        return machine.cpu.flags();
    }

    @Override
    public int peek(int linear) {
        return machine.memory.peek(linear);
    }

    @Override
    public byte[] bytes(int linear, int length) {
        return machine.memory.peek(linear, length);
    }

    @Override
    public long time() {
        // A loop is not idle for a breakpoint whose condition holds the time.
        machine.board.activity.act();
        return machine.clock.now();
    }

    @Override
    public OptionalLong symbol(String name) {
        return symbols.value(name);
    }
}
