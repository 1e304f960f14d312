/**
 * The sound ports: the speaker, a Covox and a MIDI interface. They make no sound themselves, but tell a sink what the
 * program sent and when.
 */
package mode13.emulator.sound;
