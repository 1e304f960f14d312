/**
 * Where the debugger meets the user's files and terminal. Errors are one line, output files are whole or absent, and
 * text from a program stays text.
 */
package mode13.debugger.io;
