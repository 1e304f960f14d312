/**
 * Disassembly in NASM's syntax. It follows the program's jumps to learn where instructions start, so a listing looks
 * the same from wherever it is read, and code that hides inside other instructions is shown.
 */
package mode13.debugger.disasm;
