package mode13.dos;

import java.util.HashSet;
import java.util.Set;
import mode13.dos.rom.Rom;
import mode13.emulator.Firmware;
import mode13.emulator.Machine;
import mode13.emulator.core.Cpu;
import mode13.emulator.core.Memory;
import mode13.emulator.core.Reg;
import mode13.emulator.core.State;
import mode13.emulator.vga.Dac;
import mode13.emulator.vga.Vga;

/** Hands each call to its service. */
final class Shim implements Firmware {
    private static final int CURSOR = 0x450;
    private static final int ROW = 8 * Vga.WIDTH;

    private final Machine machine;
    private final Cpu cpu;
    private final Memory memory;
    private final Host host;
    private final byte[] font = Rom.resource("font-8x8.bin");
    private final Set<String> noticed = new HashSet<>();

    Shim(Machine machine, Host host) {
        this.machine = machine;
        this.host = host;
        cpu = machine.cpu;
        memory = machine.memory;
        Rom.install(memory);
    }

    @Override
    public Outcome serve(int address) {
        int vector = Rom.vectorOf(address);
        int function = cpu.get(Reg.AH);
        switch (vector == 0x10 || vector == 0x21 ? vector << 8 | function : vector) {
            case 0x1000 -> setMode();
            case 0x1002 -> memory.write16(CURSOR, cpu.get(Reg.DX));
            case 0x1003 -> cpu.set(Reg.DX, memory.read16(CURSOR));
            case 0x100E -> print(cpu.get(Reg.AL), cpu.get(Reg.BL));
            case 0x29 -> print(cpu.get(Reg.AL), 7);
            case 0x20, 0x2100 -> machine.exit(0);
            case 0x2102 -> print(cpu.get(Reg.DL), 7);
            case 0x2109 -> {
                for (int at = cpu.address(Reg.DS, Reg.DX); at < Memory.SIZE && memory.read8(at) != '$'; at++) {
                    print(memory.read8(at), 7);
                }
            }
            case 0x214C -> machine.exit(cpu.get(Reg.AL));
            default -> {
                String line = "INT %02Xh function %02Xh is not emulated".formatted(vector, function);
                if (noticed.add(line)) {
                    host.notice(line);
                }
            }
        }
        return Outcome.DONE;
    }

    private void setMode() {
        for (int i = 0; i < 0x10000; i++) {
            memory.write8(Vga.WINDOW + i, 0);
        }
        memory.write16(CURSOR, 0);
        machine.board.ports.write(Dac.WRITE_INDEX, 1, 0);
        for (byte value : Rom.resource("palette-13h.bin")) {
            machine.board.ports.write(Dac.DATA, 1, value);
        }
    }

    private void print(int character, int colour) {
        host.print(new String(new byte[] {(byte) character}, Rom.codePage()));
        int column = memory.read8(CURSOR);
        int row = memory.read8(CURSOR + 1);
        switch (character) {
            case 7 -> {}
            case '\b' -> column = Math.max(0, column - 1);
            case '\r' -> column = 0;
            case '\n' -> row++;
            default -> draw(character, colour, Vga.WINDOW + row * ROW + 8 * column++);
        }
        if (column == 40) {
            column = 0;
            row++;
        }
        if (row == 25) {
            row--;
            for (int i = 0; i < 25 * ROW; i++) {
                memory.write8(Vga.WINDOW + i, i < 24 * ROW ? memory.read8(Vga.WINDOW + i + ROW) : 0);
            }
        }
        memory.write16(CURSOR, row << 8 | column);
    }

    private void draw(int character, int colour, int address) {
        for (int i = 0; i < 64; i++) {
            boolean lit = (font[8 * character + i / 8] << i % 8 & 0x80) != 0;
            memory.write8(address + i / 8 * Vga.WIDTH + i % 8, lit ? colour : 0);
        }
    }

    @Override
    public boolean timerIsHooked() {
        return false;
    }

    @Override
    public void transfer(State state) {}
}
