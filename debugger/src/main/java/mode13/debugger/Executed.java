package mode13.debugger;

import mode13.debugger.expr.Address;

/**
 * An instruction that has run.
 *
 * @param time when it was about to, so that going there shows it as the next one
 */
public record Executed(Address address, String text, long time) {
    @Override
    public String toString() {
        return address + " (" + text + ") at time " + time;
    }
}
