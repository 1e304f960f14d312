/**
 * Makes sound of what a program sends to the sound ports. A mixer turns it into samples and MIDI messages in emulated
 * time, and those go to a WAV file or to the host's loudspeaker.
 */
package mode13.app.audio;
