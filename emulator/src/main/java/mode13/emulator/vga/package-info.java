/**
 * The video card: its registers, colours and beam, and the picture that it shows. In mode 13h and the text and CGA
 * modes its memory is plain RAM, so a pixel costs no more than any other store. Only the planar modes map a device.
 */
package mode13.emulator.vga;
