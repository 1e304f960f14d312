package mode13.debugger.command;

import java.util.Optional;
import java.util.stream.Collectors;
import mode13.debugger.Debugger;
import mode13.debugger.Stop;
import mode13.debugger.disasm.Decoded;
import mode13.debugger.disasm.Operand;
import mode13.debugger.expr.Address;
import mode13.debugger.expr.MachineView;
import mode13.debugger.source.Source;
import mode13.debugger.target.Target;
import mode13.dos.Dos;

/** Words where the machine is, for the commands that move it. */
record Printer(Debugger debugger, Console console) {
    static String padded(String text, int width) {
        return text + " ".repeat(Math.max(1, width - text.length()));
    }

    void stop(Stop stop) {
        if (!stop.message().isEmpty()) {
            console.line(stop.message());
        }
        if (stop.reason() != Stop.Reason.EXITED) {
            position();
        }
    }

    /** One line: the address, the instruction, its operands' values and its line of the source. */
    void position() {
        MachineView machine = debugger.view();
        Target target = debugger.target();
        Address pc = machine.pc();
        if (Dos.isFirmware(pc.linear())) {
            console.line(pc + "  in the BIOS; 'step' leaves it");
            return;
        }
        String text = target.labelAt(pc).map(label -> label + ": ").orElse("")
                + new Decoded(machine, pc).text(target::labelAt);
        String values = Operand.ofNextInstruction(machine).stream()
                .map(Operand::toString)
                .collect(Collectors.joining(" "));
        Optional<Source.Line> line = target.lineAt(pc);
        String notes = (line.map(found -> "line " + found.number() + "  ").orElse("") + values).strip();
        console.line(pc + "  " + (notes.isEmpty() ? text : padded(text, 30) + "; " + notes));
    }
}
