package mode13.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.Writer;
import mode13.app.window.Window;
import mode13.debugger.Hardware;
import mode13.emulator.Checkpoint;
import mode13.emulator.Machine;

/** Does a little of everything, unseen. The launcher runs it once, to archive the classes that it loads. */
public final class Training {
    private static final String COMMANDS = "break step if ax >= 0\ncontinue 3\nback\nregs\nprint ax\ndisasm\nring\n";

    private Training() {}

    public static void main(String[] arguments) {
        command("", "run", "snake", "--headless", "--frames", "20");
        command("", "run", ".", "--headless");
        command(COMMANDS, "debug", "snake");
        everyInstruction();
        Window.rehearse(new WindowRun(unseen("")));
        System.exit(0);
    }

    private static void command(String input, String... arguments) {
        Main.execute(unseen(input), arguments);
    }

    private static Streams unseen(String input) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        return new Streams(new ByteArrayInputStream(input.getBytes(UTF_8)), nowhere, nowhere, () -> false);
    }

    /** Each opcode with each of its groups, and the x87's, which the whole second byte selects. */
    private static void everyInstruction() {
        try (Machine machine = Hardware.USUAL.build()) {
            Checkpoint start = machine.save(null);
            for (int code = 0; code < 0x10000; code += code >> 8 == 0x0F || code >> 11 == 0xD8 >> 3 ? 1 : 8) {
                if (machine.ending().isPresent() || machine.cpu.isHalted()) {
                    machine.restore(start);
                }
                machine.memory.load(machine.cpu.pc(), new byte[] {(byte) (code >> 8), (byte) code});
                machine.run(machine.clock.now() + 1);
            }
        }
    }
}
