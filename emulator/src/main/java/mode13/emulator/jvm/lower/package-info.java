/**
 * What each instruction means, written once as micro-operations, with a file for each family. Where the manual leaves
 * a flag undefined it does what DOSBox does, if that is cheap, because intros are written against DOSBox.
 */
package mode13.emulator.jvm.lower;
