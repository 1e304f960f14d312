package mode13.dos.kernel;

import mode13.dos.bios.KeyboardBios;
import mode13.dos.rom.Call;
import mode13.dos.video.Teletype;
import mode13.emulator.core.Firmware.Outcome;
import mode13.emulator.core.Flag;
import mode13.emulator.core.Reg;
import mode13.emulator.core.State;
import mode13.emulator.core.Stateful;

/** INT 21h's functions 1 to 0Ch, and the console's side of reading and writing handles. */
final class Console implements Stateful {
    private static final int NONE = -1;
    private static final int FLUSH_FIRST = 0x0C;
    private static final int HANDLE_LINE = 126;

    private final Call call;
    private final Teletype teletype;
    private final KeyboardBios keyboard;
    /** A call that waits is made again after each interrupt, so the line that is being typed is kept here. */
    private final byte[] line = new byte[256];

    private int typed;
    private boolean entered;
    private int handedOut;
    private int scanCodeToCome;
    private boolean waiting;

    Console(Call call, Teletype teletype, KeyboardBios keyboard) {
        this.call = call;
        this.teletype = teletype;
        this.keyboard = keyboard;
    }

    Outcome serve(int function) {
        if (function == FLUSH_FIRST && !waiting) {
            keyboard.flush();
        }
        Outcome outcome = perform(function == FLUSH_FIRST ? inputAfterFlush(call.get(Reg.AL)) : function);
        waiting = outcome == Outcome.WAITING;
        return outcome;
    }

    private static int inputAfterFlush(int function) {
        return function == 1 || function >= 6 && function <= 8 || function == 0x0A ? function : 0;
    }

    private Outcome perform(int function) {
        return switch (function) {
            case 0x01, 0x07, 0x08 -> readCharacter(function == 0x01);
            case 0x02 -> printDl();
            case 0x06 -> call.get(Reg.DL) == 0xFF ? pollCharacter() : printDl();
            case 0x09 -> printString();
            case 0x0A -> readLine();
            case 0x0B -> {
                call.set(Reg.AL, scanCodeToCome != 0 || keyboard.peek() != KeyboardBios.NO_KEY ? 0xFF : 0);
                yield Outcome.POLLED;
            }
            default -> {
                call.set(Reg.AL, 0);
                yield Outcome.POLLED;
            }
        };
    }

    private Outcome printDl() {
        teletype.output(call.get(Reg.DL));
        call.set(Reg.AL, call.get(Reg.DL));
        return Outcome.DONE;
    }

    private Outcome printString() {
        for (int i = 0; i <= 0xFFFF && call.read(Reg.DS, Reg.DX, i) != '$'; i++) {
            teletype.output(call.read(Reg.DS, Reg.DX, i));
        }
        return Outcome.DONE;
    }

    /** A key that has no character comes as a zero and then its scan code. */
    private int nextCharacter() {
        int key = scanCodeToCome != 0 ? scanCodeToCome : keyboard.take();
        if (key == KeyboardBios.NO_KEY) {
            return NONE;
        }
        scanCodeToCome = (key & 0xFF) == 0 ? key >> 8 : 0;
        return key & 0xFF;
    }

    private Outcome readCharacter(boolean echo) {
        int character = nextCharacter();
        if (character == NONE) {
            return Outcome.WAITING;
        } else if (echo) {
            teletype.printForDos(character);
        }
        call.set(Reg.AL, character);
        return Outcome.DONE;
    }

    private Outcome pollCharacter() {
        int character = nextCharacter();
        call.set(Reg.AL, Math.max(character, 0));
        call.answer(Flag.ZF, character == NONE);
        return character == NONE ? Outcome.POLLED : Outcome.DONE;
    }

    private Outcome readLine() {
        int room = call.read(Reg.DS, Reg.DX, 0);
        if (room == 0) {
            return Outcome.DONE;
        } else if (!edit(room - 1)) {
            return Outcome.WAITING;
        }
        call.write(Reg.DS, Reg.DX, 1, typed - 1);
        for (int i = 0; i < typed; i++) {
            call.write(Reg.DS, Reg.DX, 2 + i, line[i]);
        }
        dropLine();
        return Outcome.DONE;
    }

    /** Reads CX bytes of a line, with its CR and LF, to DS:DX. Says whether there was one. */
    boolean read() {
        if (!entered) {
            if (!edit(HANDLE_LINE)) {
                return false;
            }
            append('\n');
        }
        int count = Math.min(call.get(Reg.CX), typed - handedOut);
        for (int i = 0; i < count; i++) {
            call.write(Reg.DS, Reg.DX, i, line[handedOut++]);
        }
        call.set(Reg.AX, count);
        if (handedOut == typed) {
            dropLine();
        }
        return true;
    }

    /** Prints CX bytes from DS:DX. */
    void write() {
        for (int i = 0; i < call.get(Reg.CX); i++) {
            teletype.output(call.read(Reg.DS, Reg.DX, i));
        }
        call.set(Reg.AX, call.get(Reg.CX));
    }

    /** Adds the keys that have come to the line, and says whether Enter has ended it. */
    private boolean edit(int longest) {
        while (!entered && keyboard.peek() != KeyboardBios.NO_KEY) {
            int character = keyboard.take() & 0xFF;
            entered = character == '\r';
            if (character == '\b' && typed > 0) {
                typed--;
                "\b \b".chars().forEach(teletype::printForDos);
            } else if (entered || character >= ' ' && typed < longest) {
                append(character);
            }
        }
        return entered;
    }

    private void append(int character) {
        line[typed++] = (byte) character;
        teletype.printForDos(character);
    }

    private void dropLine() {
        typed = 0;
        handedOut = 0;
        entered = false;
    }

    @Override
    public void transfer(State state) {
        state.bytes(line);
        typed = state.value(typed);
        entered = state.value(entered);
        handedOut = state.value(handedOut);
        scanCodeToCome = state.value(scanCodeToCome);
        waiting = state.value(waiting);
    }
}
