/**
 * Runs two engines in step and finds the first instruction on which they disagree. Both start each instruction from
 * the same state, so a difference that is allowed, such as an undefined flag, never leads to another.
 */
package mode13.emulator.crosscheck;
