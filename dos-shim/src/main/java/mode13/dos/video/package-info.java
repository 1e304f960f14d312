/**
 * INT 10h, the video BIOS. Its state is in the BIOS data area and the VGA's registers, and it draws through memory as
 * a program would, so watchpoints see it. Where the BIOSes differ on odd arguments, it does as DOSBox does.
 */
package mode13.dos.video;
