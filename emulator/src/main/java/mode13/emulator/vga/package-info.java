/**
 * The video card: its colours, its beam and the picture that it shows. In mode 13h its memory is plain RAM at A0000h,
 * so a pixel costs no more than any other store.
 */
package mode13.emulator.vga;
