/**
 * Ring buffers in a program's memory. A declaration says where one lies, and reading it gives its slots, its head and
 * its tail at one moment.
 */
package mode13.debugger.ring;
