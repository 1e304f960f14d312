/**
 * An engine on the system's libunicorn 2, as a second opinion on the JVM engine. Unicorn keeps no state of its own: it
 * is handed one instruction at a time, with the registers and the bytes that the instruction uses, and its results are
 * taken back. So devices, watchpoints and checkpoints work as they do on any engine.
 */
package mode13.emulator.unicorn;
