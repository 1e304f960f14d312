package mode13.debugger.ring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import mode13.debugger.expr.Address;
import mode13.debugger.expr.MachineView;
import mode13.debugger.io.Hex;
import mode13.emulator.vga.Vga;

/**
 * A ring at one moment.
 *
 * @param cursor the byte offset of the slot that is written next, as the program has it
 * @param slots all of them, in the order of memory
 */
public record Ring(RingDeclaration declaration, long cursor, List<Slot> slots) {
    /**
     * One slot. Its value is read as a position on the screen, y * 320 + x.
     *
     * @param age 0 for the slot written last, and one more for each before it
     */
    public record Slot(int index, Address address, long value, int age, boolean empty, boolean live) {
        public int x() {
            return (int) (value % Vga.WIDTH);
        }

        public int y() {
            return (int) (value / Vga.WIDTH);
        }

        public boolean isOnScreen() {
            return !empty && y() < Vga.HEIGHT;
        }
    }

    public static Ring read(RingDeclaration declaration, MachineView machine) {
        long cursor = declaration.cursor().valueIn(machine);
        List<Slot> slots = new ArrayList<>();
        for (int index = 0; index < declaration.slots(); index++) {
            Address address = declaration.base().plus(index * declaration.size());
            long value = machine.read(address, declaration.size());
            int age = Math.floorMod(cursor / declaration.size() - 1 - index, declaration.slots());
            boolean empty =
                    declaration.empty().isPresent() && declaration.empty().getAsLong() == value;
            slots.add(new Slot(index, address, value, age, empty, !empty && age < declaration.live()));
        }
        return new Ring(declaration, cursor, List.copyOf(slots));
    }

    /** The live slots, newest first. */
    public List<Slot> live() {
        return slots.stream()
                .filter(Slot::live)
                .sorted(Comparator.comparingInt(Slot::age))
                .toList();
    }

    public Optional<Slot> head() {
        return slots.stream().filter(Slot::live).min(Comparator.comparingInt(Slot::age));
    }

    public Optional<Slot> tail() {
        return slots.stream().filter(Slot::live).max(Comparator.comparingInt(Slot::age));
    }

    /** The slot that is written next, unless the cursor is outside the ring. */
    public Optional<Slot> next() {
        boolean inside = cursor >= 0 && cursor < (long) slots.size() * declaration.size();
        return inside ? Optional.of(slots.get((int) cursor / declaration.size())) : Optional.empty();
    }

    /** What is wrong with the cursor, if anything. */
    public Optional<String> warning() {
        String subject = "the cursor, 0x" + Hex.word((int) cursor) + ", is ";
        if (next().isEmpty()) {
            return Optional.of(subject + "outside the ring: the next entry lands at "
                    + declaration.base().plus((int) cursor));
        }
        return cursor % declaration.size() == 0 ? Optional.empty() : Optional.of(subject + "between two slots");
    }
}
