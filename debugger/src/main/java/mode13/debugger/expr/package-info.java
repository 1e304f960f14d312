/**
 * Expressions and addresses as users type them: C's operators over NASM's numbers, registers, flags, labels and memory.
 * An expression is parsed once and can then be worked out on any view of the machine.
 */
package mode13.debugger.expr;
