/**
 * The interval timer and the real-time clock. Neither counts: each works its value out from the machine's clock when it
 * is asked, so time passes at no cost.
 */
package mode13.emulator.timer;
