package mode13.dos.video;

import java.util.function.Consumer;
import mode13.dos.rom.Rom;
import mode13.dos.rom.Workload;
import org.jspecify.annotations.Nullable;

/** Prints at the cursor, with control characters, wrapping and scrolling. The host gets a copy of the text. */
public final class Teletype {
    private static final int BELL = 7;
    private static final int WHITE = 15;
    private static final int TAB_WIDTH = 8;
    private static final Screen.Area WHOLE_SCREEN = new Screen.Area(0, 0, 0xFF, 0xFF);

    private final Display display;
    private final Workload workload;
    private final Consumer<String> host;
    private final @Nullable String[] decoded = new String[256];
    private boolean redirected;

    Teletype(Display display, Workload workload, Consumer<String> host) {
        this.workload = workload;
        this.display = display;
        this.host = host;
    }

    /** Sends DOS's standard output to the host alone. */
    public void redirectOutput() {
        redirected = true;
    }

    /** Prints on DOS's standard output. */
    public void output(int character) {
        if (redirected) {
            workload.add(Workload.CELL);
            copyToHost(character);
        } else {
            printForDos(character);
        }
    }

    /** Prints as DOSBox's console does: in white on graphics, and with a line feed starting a new line. */
    public void printForDos(int character) {
        copyToHost(character);
        int page = display.page();
        int attribute = attributeFor(WHITE);
        if (character == '\n') {
            show(page, '\r', attribute);
        }
        show(page, character, attribute);
    }

    /** Prints on the page that is shown. The colour counts only in graphics modes. */
    public void print(int character, int colour) {
        print(display.page(), character, attributeFor(colour));
    }

    void print(int page, int character, int attribute) {
        // In a graphics mode, the BIOS's characters are a way of drawing.
        if (display.screen().mode.kind == Mode.Kind.TEXT) {
            copyToHost(character);
        }
        show(page, character, attribute);
    }

    int attributeFor(int colour) {
        return display.screen().mode.kind == Mode.Kind.TEXT ? Screen.SAME_ATTRIBUTE : colour;
    }

    private void copyToHost(int character) {
        String text = decoded[character];
        if (text == null) {
            text = new String(new byte[] {(byte) character}, Rom.codePage());
            decoded[character] = text;
        }
        host.accept(text);
    }

    private void show(int page, int character, int attribute) {
        workload.add(Workload.CELL);
        Screen screen = display.screen();
        int cursor = display.cursor(page);
        int column = cursor & 0xFF;
        int row = cursor >> 8;
        switch (character) {
            case BELL -> {}
            case '\b' -> column = Math.max(0, column - 1);
            case '\r' -> column = 0;
            case '\n' -> row++;
            case '\t' -> {
                for (int i = column % TAB_WIDTH; i < TAB_WIDTH; i++) {
                    show(page, ' ', attribute);
                }
                return;
            }
            default -> screen.write(page, column++, row, character, attribute);
        }
        if (column == screen.columns()) {
            column = 0;
            row++;
        }
        if (row == screen.rows()) {
            int blank = screen.mode.kind == Mode.Kind.TEXT ? TextScreen.GREY : 0;
            workload.add(Workload.CELL * screen.scroll(page, WHOLE_SCREEN, 1, blank));
            row--;
        }
        display.moveCursor(page, (row & 0xFF) << 8 | column & 0xFF);
    }
}
