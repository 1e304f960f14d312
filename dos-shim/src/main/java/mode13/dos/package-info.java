/**
 * As much of DOS as .COM programs use: the loader, the console, memory blocks and read-only files. It starts a program
 * as DOSBox 0.74 does, because that is what intros are written against.
 */
package mode13.dos;
