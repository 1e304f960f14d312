package mode13.emulator.crosscheck;

import java.util.List;

/**
 * The first instruction on which the engines disagree.
 *
 * @param instruction its address and text
 * @param time the count of instructions before it
 * @param details a line for each register, flag or byte that differs
 */
public record Difference(String instruction, long time, List<String> details) {}
