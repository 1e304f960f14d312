package mode13.debugger.disasm;

import com.github.icedland.iced.x86.MemorySize;
import com.github.icedland.iced.x86.Register;
import com.github.icedland.iced.x86.info.InstructionInfo;
import com.github.icedland.iced.x86.info.InstructionInfoFactory;
import com.github.icedland.iced.x86.info.OpAccess;
import com.github.icedland.iced.x86.info.UsedMemory;
import com.github.icedland.iced.x86.info.UsedRegister;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import mode13.debugger.expr.Address;
import mode13.debugger.expr.MachineView;
import mode13.debugger.io.Hex;
import mode13.emulator.core.Reg;

/**
 * A register or a piece of memory that the next instruction reads or writes.
 *
 * @param value what it holds before the instruction, in hex
 * @param address where it is, if it is memory
 */
public record Operand(String name, String value, Optional<Address> address) {
    private static final int WIDEST = 10;

    /** Those of the instruction at CS:IP. */
    public static List<Operand> ofNextInstruction(MachineView machine) {
        Decoded next = new Decoded(machine, machine.pc());
        InstructionInfo info = new InstructionInfoFactory().getInfo(next.instruction);
        List<Operand> operands = new ArrayList<>();
        for (UsedRegister used : info.getUsedRegisters()) {
            register(used.getRegister())
                    .filter(register -> !register.isSegment() || used.getAccess() == OpAccess.WRITE)
                    .ifPresent(register -> operands.add(new Operand(
                            register.name().toLowerCase(Locale.ROOT),
                            Hex.of(machine.get(register), register.bits / 4),
                            Optional.empty())));
        }
        for (UsedMemory used : info.getUsedMemory()) {
            int offset = value(used.getBase(), machine)
                    + value(used.getIndex(), machine) * used.getScale()
                    + (int) used.getDisplacement();
            // With a REP prefix only the instruction knows the size.
            int kind = used.getMemorySize() == MemorySize.UNKNOWN
                    ? next.instruction.getMemorySize()
                    : used.getMemorySize();
            operands.add(memory(new Address(value(used.getSegment(), machine), offset), kind, machine));
        }
        return operands.stream().distinct().toList();
    }

    private static Operand memory(Address address, int kind, MachineView machine) {
        StringBuilder value = new StringBuilder();
        for (byte next : machine.bytes(address.linear(), Math.min(WIDEST, Math.max(1, MemorySize.getSize(kind))))) {
            value.insert(0, Hex.of(next, 2));
        }
        return new Operand("[" + address + "]", value.toString(), Optional.of(address));
    }

    private static int value(int number, MachineView machine) {
        return register(number).map(machine::get).orElse(0);
    }

    /** Both iced and {@link Reg} list each group of registers in the order of its encoding. */
    private static Optional<Reg> register(int number) {
        return inGroup(number, Register.AL, Register.BH, Reg.AL)
                .or(() -> inGroup(number, Register.AX, Register.DI, Reg.AX))
                .or(() -> inGroup(number, Register.EAX, Register.EDI, Reg.EAX))
                .or(() -> inGroup(number, Register.ES, Register.GS, Reg.ES));
    }

    private static Optional<Reg> inGroup(int number, int first, int last, Reg ours) {
        return number < first || number > last
                ? Optional.empty()
                : Optional.of(Reg.values()[ours.ordinal() + number - first]);
    }

    @Override
    public String toString() {
        return name + "=" + value;
    }
}
