/**
 * The whole machine: it wires a CPU engine to the devices and runs them on one clock. A run is a pure function of the
 * program and its inputs, so it can be cut anywhere, saved in a checkpoint and replayed.
 */
package mode13.emulator;
