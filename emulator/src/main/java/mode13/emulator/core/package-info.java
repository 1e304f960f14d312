/**
 * What engines and devices share: registers, memory, ports and the clock. Nothing here executes an instruction or
 * knows a device.
 */
package mode13.emulator.core;
