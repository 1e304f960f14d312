/**
 * The micro-operations that instructions are lowered to. Each can run itself, which is all that the interpreter is,
 * and the compiler turns the same trees into bytecode.
 */
package mode13.emulator.jvm.ir;
