/**
 * The system BIOS and the mouse driver: the timer tick, the time of day, the keyboard and its buffer, and INT 33h.
 * Services that only look are marked as polled, so that a loop around them costs no time.
 */
package mode13.dos.bios;
