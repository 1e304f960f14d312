/**
 * Compiles a region, which is a loop with the routines that it calls, into one JVM method with the registers in locals.
 * It knows micro-operations only, and no instruction.
 */
package mode13.emulator.jvm.compile;
