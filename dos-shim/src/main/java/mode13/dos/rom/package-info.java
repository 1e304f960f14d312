/**
 * What all services share: the ROM with their entry points and fonts, and the caller's registers and flags. A program
 * reaches a service through the real vector table, so it can hook and chain it.
 */
package mode13.dos.rom;
