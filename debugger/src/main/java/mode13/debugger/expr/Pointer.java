package mode13.debugger.expr;

/** An address that has yet to be worked out. */
public record Pointer(Expression segment, Expression offset) {
    public Address addressIn(MachineView machine) {
        return new Address((int) segment.valueIn(machine), (int) offset.valueIn(machine));
    }
}
