package mode13.debugger;

import mode13.emulator.core.Mark;
import mode13.emulator.core.Memory;
import mode13.emulator.core.Pages;

/**
 * All of memory at one moment. It shares pages with the copy before it: a window takes one for each frame, and whole
 * megabytes would keep the collector stopping the picture.
 */
final class MemoryCopy {
    static final MemoryCopy NONE = new MemoryCopy(new byte[Memory.SIZE / Pages.SIZE][0]);

    private final byte[][] pages;

    private MemoryCopy(byte[][] pages) {
        this.pages = pages;
    }

    MemoryCopy updatedFrom(Memory memory) {
        byte[][] fresh = new byte[pages.length][];
        for (int page = 0; page < pages.length; page++) {
            int start = page * Pages.SIZE;
            fresh[page] = memory.has(start, Mark.DEVICE)
                    ? Pages.copy(memory.peek(start, Pages.SIZE), 0, pages[page])
                    : Pages.copy(memory.ram, start, pages[page]);
        }
        return new MemoryCopy(fresh);
    }

    /** Past the end of memory it is FFh. */
    int peek(int linear) {
        return linear < Memory.SIZE ? pages[linear / Pages.SIZE][linear % Pages.SIZE] & 0xFF : 0xFF;
    }
}
