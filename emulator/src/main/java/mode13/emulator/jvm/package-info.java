/**
 * The engine that runs on the JVM. It interprets an instruction's micro-operations while the code is cold, and
 * compiles whole loops to bytecode when it is hot. Both give exactly the same state.
 */
package mode13.emulator.jvm;
