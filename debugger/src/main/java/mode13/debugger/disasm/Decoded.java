package mode13.debugger.disasm;

import com.github.icedland.iced.x86.FlowControl;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.OpKind;
import com.github.icedland.iced.x86.Register;
import com.github.icedland.iced.x86.fmt.StringOutput;
import java.util.Optional;
import java.util.function.Function;
import mode13.debugger.expr.Address;
import mode13.debugger.expr.MachineView;
import mode13.debugger.io.Hex;
import mode13.emulator.core.Decoding;

/** One instruction, and what it does to the flow of the program. */
public final class Decoded {
    private static final int TERMINATE = 0x20;

    public final Address address;
    final Instruction instruction;

    public Decoded(MachineView machine, Address address) {
        this.address = address;
        int base = address.segment() << 4;
        instruction = Decoding.decoder(at -> machine.peek(base + at), address.offset())
                .decode();
    }

    public int length() {
        return instruction.isInvalid() ? 1 : instruction.getLength();
    }

    public Address next() {
        return address.plus(length());
    }

    public boolean isValid() {
        return !instruction.isInvalid();
    }

    /** A CALL or an INT. */
    public boolean calls() {
        int flow = instruction.getFlowControl();
        return flow == FlowControl.CALL || flow == FlowControl.INDIRECT_CALL || interrupts();
    }

    public boolean interrupts() {
        return instruction.getFlowControl() == FlowControl.INTERRUPT;
    }

    public boolean returns() {
        return instruction.getFlowControl() == FlowControl.RETURN;
    }

    /** A LOOP, or a string instruction with REP. */
    public boolean repeats() {
        boolean prefixed = instruction.getRepPrefix() || instruction.getRepnePrefix();
        return switch (instruction.getMnemonic()) {
            case Mnemonic.LOOP, Mnemonic.LOOPE, Mnemonic.LOOPNE -> true;
            default -> prefixed && instruction.isStringInstruction();
        };
    }

    /** Whether the instruction after it is the only one that can be next. */
    public boolean goesStraightOn() {
        return instruction.getFlowControl() == FlowControl.NEXT;
    }

    boolean fallsThrough() {
        return switch (instruction.getFlowControl()) {
            case FlowControl.UNCONDITIONAL_BRANCH,
                    FlowControl.INDIRECT_BRANCH,
                    FlowControl.RETURN,
                    FlowControl.EXCEPTION -> false;
            default -> instruction.getMnemonic() != Mnemonic.INT || instruction.getImmediate8() != TERMINATE;
        };
    }

    /** Where it jumps or calls to, if the instruction itself says so. */
    public Optional<Address> branchTarget() {
        boolean near = instruction.getOpCount() > 0
                && (instruction.getOp0Kind() == OpKind.NEAR_BRANCH16
                        || instruction.getOp0Kind() == OpKind.NEAR_BRANCH32);
        return near
                ? Optional.of(new Address(address.segment(), (int) instruction.getNearBranchTarget()))
                : Optional.empty();
    }

    /** Its text, with a label in place of each address that has one. */
    public String text(Function<Address, Optional<String>> labels) {
        StringOutput output = new StringOutput();
        Decoding.formatter().format(instruction, output);
        String text = output.toString();
        Optional<Address> target = branchTarget();
        if (target.isPresent()) {
            String number = "0x" + Hex.word(target.get().offset());
            return text.replace(number, labels.apply(target.get()).orElse(number));
        }
        int prefix = instruction.getSegmentPrefix();
        if (instruction.getMemoryDisplSize() > 1 && (prefix == Register.NONE || prefix == Register.CS)) {
            Address operand = new Address(address.segment(), instruction.getMemoryDisplacement32());
            String number = "0x" + Integer.toHexString(operand.offset());
            return text.replace(number + "]", labels.apply(operand).orElse(number) + "]");
        }
        return text;
    }
}
