package mode13.dos;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import mode13.dos.rom.Bda;
import mode13.emulator.Machine;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Reg;
import mode13.emulator.core.Slot;
import mode13.emulator.keyboard.Key;
import mode13.emulator.vga.Picture;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Intros call services with whatever is in the registers, and write to ports and the BIOS's data by accident. */
class RandomCallsTest {
    private static final int[] VECTORS = {0x10, 0x10, 0x10, 0x21, 0x21, 0x15, 0x16, 0x1A, 0x29, 0x33};
    private static final int[] FIRST_PORTS = {0x20, 0x40, 0x60, 0x70, 0x330, 0x3C0, 0x3C4, 0x3C7, 0x3CC, 0x3D4};
    private static final Reg[] ARGUMENTS = {Reg.AX, Reg.BX, Reg.CX, Reg.DX, Reg.SI, Reg.BP, Reg.DS, Reg.ES};

    @Property(tries = 8, seed = "13", shrinking = ShrinkingMode.OFF)
    void theMachineCanAlwaysBeShown(@ForAll long seed) {
        Random random = new Random(seed);
        for (int round = 0; round < 10; round++) {
            Machine machine = new Pc(new Program("a.com", new byte[1], "", null), Pc.CYCLES).machine;
            for (int i = 0; i < 100 && machine.ending().isEmpty(); i++) {
                disturb(machine, random);
                call(machine, random);
            }
            Picture picture = machine.devices.vga.picture();
            assertThat(picture.height()).isEqualTo(machine.devices.vga.height());
            assertThat(machine.devices.vga.addressOf(picture.width() - 1, picture.height() - 1))
                    .isBetween(0xA0000, 0xBFFFF);
        }
    }

    private static void disturb(Machine machine, Random random) {
        int port = FIRST_PORTS[random.nextInt(FIRST_PORTS.length)] + random.nextInt(4);
        machine.board.ports.write(port, 2, random.nextInt(256) << 8 | random.nextInt(32));
        machine.board.ports.read(port, 2);
        machine.devices.keyboard.press(Key.values()[random.nextInt(Key.values().length)]);
        machine.devices.mouse.point(random.nextInt(), random.nextInt(), random.nextInt());
        if (random.nextInt(4) == 0) {
            machine.memory.write8(Bda.START + random.nextInt(0x90), random.nextInt());
        }
    }

    private static void call(Machine machine, Random random) {
        int vector = VECTORS[random.nextInt(VECTORS.length)];
        for (Reg register : ARGUMENTS) {
            int word = random.nextInt();
            machine.cpu.set(register, random.nextBoolean() ? word & 0x1F : register == Reg.CX ? word & 0x3FF : word);
        }
        machine.cpu.set(Reg.AH, vector == 0x33 ? 0 : vector == 0x21 ? 1 + random.nextInt(0x4B) : random.nextInt(0x14));
        // This keeps the strings that DOS prints short.
        machine.memory.write8(machine.cpu.address(Reg.DS, Reg.DX) + 1, '$');
        machine.cpu.set(Slot.HALTED, 0);
        machine.cpu.set(Flag.IF, false);
        machine.board.interrupt(vector);
        machine.run(machine.clock.now() + 1);
    }
}
