/** The interrupt controller. It decides which device's request reaches the processor, and under which vector. */
package mode13.emulator.pic;
