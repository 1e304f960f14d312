/** The keyboard and its controller. Keys are named by their place on a US keyboard, as scan codes are. */
package mode13.emulator.keyboard;
