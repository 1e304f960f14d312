/**
 * The program to run, with all that is known about it. It comes from a .COM file, a source, a bundled demo or the
 * original MZESOLVR, which is recognised by its hash.
 */
package mode13.debugger.target;
