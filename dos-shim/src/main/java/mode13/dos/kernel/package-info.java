/**
 * INT 21h: the console, vectors, date and time, memory blocks, and files. A program can read the files in its own
 * folder and can change nothing on the host.
 */
package mode13.dos.kernel;
